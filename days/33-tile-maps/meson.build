# This stage's games, the main one first.
games = ['tile-quest', 'map-viewer']
