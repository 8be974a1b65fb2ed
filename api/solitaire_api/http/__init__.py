"""The web application: routes, errors, and the page's files."""
