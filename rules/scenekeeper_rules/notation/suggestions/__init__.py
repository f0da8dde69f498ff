"""What a refused roll may have been meant as. These only propose: a refusal offers whichever will roll."""
