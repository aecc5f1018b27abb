#!/bin/sh
# A solver that wrongly finds nothing.
echo "s UNSATISFIABLE"
exit 20
