{"family": "galaxies", "name": "Listed", "board": "3x3", "white": ["r1c2", "r2c1", "r2c3", "r3c2"], "black": "r2c2"}
