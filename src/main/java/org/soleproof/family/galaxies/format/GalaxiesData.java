package org.soleproof.family.galaxies.format;

import org.soleproof.family.grid.GridData;

/** A sheet that holds the dots of Spiral Galaxies, for the formats that only this genre has. */
public interface GalaxiesData extends GridData {}
