"""The typed requests and answers of the API."""
