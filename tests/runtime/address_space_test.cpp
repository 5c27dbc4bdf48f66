// Where the boot puts the heap, and what it reserves beside it. The heap's lines are those of java 25.
#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

std::string boot_log(const std::string& selection, std::vector<std::string> options) {
  options.insert(options.end(), {"-Xlog:" + selection + "::none", "-version"});
  const Finished run = run_minispot(options);
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  return run.out;
}

TEST(AddressSpace, TheHeapLiesWhereJavasDoes) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "ASan keeps the low addresses for itself";
#endif
  const auto placed = [](const char* size, const char* other = "-XX:ObjectAlignmentInBytes=8") {
    return boot_log("gc+heap+coops=debug", {"-XX:+UseSerialGC", "-Xms8m", size, other});
  };
  EXPECT_EQ(placed("-Xmx1g"),
            "Heap address: 0x00000000c0000000, size: 1024 MB, Compressed Oops mode: 32-bit\n");
  EXPECT_EQ(placed("-Xmx3g"),
            "Heap address: 0x0000000740000000, size: 3072 MB, Compressed Oops mode: Zero based, Oop shift "
            "amount: 3\n");
  EXPECT_EQ(placed("-Xmx31g"),
            "Protected page at the reserved heap base: 0x0000001000000000 / 2097152 bytes\n"
            "Heap address: 0x0000001000200000, size: 31744 MB, Compressed Oops mode: Non-zero disjoint base: "
            "0x0000001000000000, Oop shift amount: 3\n");
  EXPECT_THAT(placed("-Xmx1g", "-XX:HeapBaseMinAddress=33g"),
              ::testing::HasSubstr("Non-zero based: 0x0000000840000000,"));
  EXPECT_EQ(placed("-Xmx1g", "-XX:-UseCompressedOops"), "");
}

TEST(AddressSpace, TheCodeCacheAndTheClassSpaceHaveTheirFlagsSizes) {
  using ::testing::ContainsRegex;
  EXPECT_THAT(boot_log("codecache=debug", {"-XX:ReservedCodeCacheSize=64m"}),
              ContainsRegex("^CodeCache .* size: 65536K\n$"));
  EXPECT_THAT(
      boot_log("codecache=debug", {"-XX:+SegmentedCodeCache", "-XX:ProfiledCodeHeapSize=100m"}),
      ContainsRegex("'profiled nmethods' .* size: 102400K\n.*'non-nmethods'.*\n.*'non-profiled nmethods'"));
  EXPECT_THAT(boot_log("gc+metaspace", {"-XX:CompressedClassSpaceSize=64m"}),
              ContainsRegex("reserved size: 67108864\n"));
}

}  // namespace
}  // namespace minispot::testing
