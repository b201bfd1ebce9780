"""The Django project: settings, servers, commands and the web surfaces."""
