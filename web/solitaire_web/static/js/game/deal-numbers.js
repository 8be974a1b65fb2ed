// Deal numbers as people write them.

export const LAST_DEAL = 999_999_999_999;

/**
 * Reads "20,270,101,000" or "#12 345", also where it ends a sentence. 0 if it is no deal.
 * @param {string} typed
 */
export function readDealNumber(typed) {
  const digits = typed.normalize("NFKC").replace(/^[\s#]+|[\s.,;:!?)\]>"'”’]+$/g, "");
  const grouped = /^\d{1,3}([\s,.'’_-]\d{3})+$/.test(digits);
  const number = grouped || /^\d+$/.test(digits) ? Number(digits.replace(/\D/g, "")) : 0;
  return number <= LAST_DEAL ? number : 0;
}
