# This stage's games, the main one first.
games = ['falling-boxes', 'shooter']
