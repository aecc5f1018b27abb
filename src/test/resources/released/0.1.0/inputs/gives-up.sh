#!/bin/sh
# A solver that gives no answer.
exit 1
