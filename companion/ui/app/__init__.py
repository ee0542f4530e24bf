"""Where the parts are put together: the window, the kiosk, the server and the demo."""
