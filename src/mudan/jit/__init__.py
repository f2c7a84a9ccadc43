"""What all compiled code shares: its cache, threads, random numbers and SIMD vectors."""
