"""Tables, pictures and pages, all drawn from a seat's view."""
