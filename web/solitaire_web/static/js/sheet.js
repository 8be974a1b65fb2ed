// A printed rules sheet must say where the game is, which only the browser knows.

const address = document.getElementById("address");
address?.append(new URL("../../", location.href).href);
