"""Open Hand History: JSON, with an object for each hand."""
