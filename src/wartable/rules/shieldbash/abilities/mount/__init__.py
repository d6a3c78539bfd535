"""Mount: a beast that carries a rider, and perhaps passengers."""
