"""What a refused roll may have been meant as. These only propose: `hints` offers whichever will roll."""
