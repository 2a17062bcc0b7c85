#pragma once

// For a function that is one tight loop. It is compiled for AVX2 too, and the processor chooses when the program
// starts. Both give the same bits, since nothing is fused or reordered.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#define TOPPLE_VECTOR_LOOP [[gnu::target_clones("avx2", "default")]]
#else
#define TOPPLE_VECTOR_LOOP
#endif
