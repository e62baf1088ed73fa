"""uvicorn, an optional server, held to the same bounds as Daphne."""
