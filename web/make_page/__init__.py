"""`make page`: writes the files of the page that follow from its other files."""
