// JDK 25's flags for the memory beside the heap, in the form of globals.hpp.
#pragma once

// clang-format off
#define MINISPOT_MEMORY_FLAGS(flag) \
  /* The code cache, which holds compiled code */ \
  flag(uintx,    ReservedCodeCacheSize,           48 * M,    "pd product",   RANGE(4096, 18446744073709551615), "The code cache never grows past this many bytes.") \
  flag(uintx,    InitialCodeCacheSize,            2496 * K,  "pd product",   RANGE(4096, 18446744073709551615), "Bytes of the code cache, or of each segment, committed at boot.") \
  flag(bool,     SegmentedCodeCache,              false,     "product",      ANY,                 "Split the code cache into three segments, by how long their code lives.") \
  flag(uintx,    NonNMethodCodeHeapSize,          5 * M,     "pd product",   RANGE(4096, 18446744073709551615), "The segment for the interpreter, stubs and the compilers' buffers.") \
  flag(uintx,    ProfiledCodeHeapSize,            22 * M,    "pd product",   ANY,                 "The segment for quickly compiled code that gathers a profile.") \
  flag(uintx,    NonProfiledCodeHeapSize,         21 * M,    "pd product",   ANY,                 "The segment for fully optimised code.") \
  /* Metaspace, which holds what the VM knows of each class */ \
  flag(size_t,   MetaspaceSize,                   21 * M,    "product",      ANY,                 "Metaspace may grow this far before that first causes a collection.") \
  flag(size_t,   MaxMetaspaceSize,                max_uintx, "product",      ANY,                 "Metaspace never grows past this many bytes.") \
  flag(size_t,   CompressedClassSpaceSize,        1 * G,     "product",      RANGE(1048576, 4294967296), "Address space for the part of metaspace that 32-bit class pointers reach.") \
  flag(bool,     UseCompressedClassPointers,      true,      "product lp64_product", ANY,                 "An object names its class in 32 bits.") \
  flag(bool,     UseCompactObjectHeaders,         false,     "product lp64_product", ANY,                 "An object's header, class included, takes 8 bytes and not 12.") \
  /* Buffers outside the heap */ \
  flag(uint64_t, MaxDirectMemorySize,             0,         "product",      RANGE(0, 9223372036854775807), "A cap on direct buffers. Left alone, it is as much again as the heap.")
// clang-format on
