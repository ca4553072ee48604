"""The web page and the JSON API. `app.create_app` makes the WSGI application."""
