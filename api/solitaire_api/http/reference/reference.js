// Starts the API's reference page.

const spec = await (await fetch("openapi.json")).json();

SwaggerUIBundle({
  dom_id: "#reference",
  spec: { ...spec, servers: [{ url: new URL(".", location.href).href.slice(0, -1) }] },
  validatorUrl: null,
  // Trying a request here must neither use nor replace the cookie that holds this browser's games.
  requestInterceptor: (request) => ({ ...request, credentials: "omit" }),
});
