// What the library gives a compiler. The machine code here is for x86-64.

#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <random>

#include "runtime/api/minispot/code.hpp"
#include "tests/runtime/api/heap_helpers.hpp"

namespace minispot::heap_tests {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Function = std::uint64_t (*)(std::uint64_t, std::uint64_t);

Bytes operator+(Bytes first, const Bytes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

template <typename T>
Bytes bytes_of(T value) {
  const auto array = std::bit_cast<std::array<std::uint8_t, sizeof(T)>>(value);
  return {array.begin(), array.end()};
}

struct Code : CodeBlob {
  Code(const char* name, const Bytes& bytes) : CodeBlob(name, bytes.size()) {
    std::memcpy(writable().data(), bytes.data(), bytes.size());
  }
  Function finish() { return std::bit_cast<Function>(publish()); }
};

Bytes returning(std::uint32_t number) { return Bytes{0xb8} + bytes_of(number) + Bytes{0xc3}; }
Bytes set_rax(auto word) { return Bytes{0x48, 0xb8} + bytes_of(word); }
Bytes load_through_rdi() { return {0x48, 0x8b, 0x07, 0xc3}; }

std::string permissions_at(const void* address) {
  std::ifstream maps("/proc/self/maps");
  std::uintptr_t from = 0, to = 0;
  char dash = 0;
  for (std::string permissions, rest; maps >> std::hex >> from >> dash >> to >> permissions;) {
    if (std::bit_cast<std::uintptr_t>(address) - from < to - from) return permissions.substr(0, 3);
    std::getline(maps, rest);
  }
  return "unmapped";
}

TEST(CodeBlob, RunsAtOneAddressAndIsWrittenAtAnother) {
  const VM vm = boot({});
  Code code("answer", returning(42));
  EXPECT_EQ(CodeBlob::name_at(code.start()), nullptr);
  EXPECT_EQ(code.finish()(0, 0), 42);
  EXPECT_EQ(permissions_at(code.start()), "r-x");
  EXPECT_EQ(permissions_at(code.writable().data()), "rw-");
  EXPECT_STREQ(CodeBlob::name_at(code.start() + 5), "answer");
  EXPECT_EQ(CodeBlob::name_at(code.start() + 6), nullptr);
}

TEST(CodeBlob, RefusesMisuseAndMayOutliveItsVM) {
  EXPECT_THROW(CodeBlob("early", 1), std::logic_error);
  std::optional<Code> code;
  {
    const VM vm = boot({});
    code.emplace("code", returning(1));
    EXPECT_THROW(code->resume_at(0, 6), std::out_of_range);
    EXPECT_THROW(code->add_reference(0), std::out_of_range);
    code->publish();
    EXPECT_THROW(code->resume_at(0, 1), std::logic_error);
    EXPECT_THROW(CodeBlob("huge", SIZE_MAX), CodeCacheFullError);
  }
  const VM second = boot({});
  Code later("later", returning(2));
  code.reset();
  EXPECT_EQ(later.finish()(0, 0), 2);
  EXPECT_STREQ(CodeBlob::name_at(later.start()), "later");
}

TEST(CodeBlob, NeverOverlapsAnotherAndGivesAllItsMemoryBack) {
  const VM vm = boot({"-XX:ReservedCodeCacheSize=4m"});
  std::mt19937 random(1);
  std::map<std::size_t, CodeBlob> blobs;
  int refusals = 0;
  for (int step = 0; step < 3000; step++) {
    const std::size_t key = random() % 250;
    if (const auto old = blobs.find(key); old != blobs.end()) {
      ASSERT_EQ(old->second.start()[0], std::byte(key));
      ASSERT_EQ(old->second.start()[old->second.writable().size() - 1], std::byte(key));
      blobs.erase(old);
    }
    try {
      const std::span<std::byte> bytes =
          blobs.try_emplace(key, "", 1 + random() % 40'000).first->second.writable();
      std::memset(bytes.data(), static_cast<int>(key), bytes.size());
    } catch (const CodeCacheFullError&) {
      refusals++;
    }
  }
  EXPECT_GT(refusals, 0);
  blobs.clear();
  EXPECT_EQ(code_cache_usage().used, 0);
  EXPECT_EQ(CodeBlob("all", code_cache_usage().capacity).writable().size(), 4 << 20);
}

TEST(CompiledFault, ResumesANullCheckAndADivision) {
  const VM vm = boot({});
  Code load("load", load_through_rdi() + returning(7));
  load.resume_at(0, 4);
  const Function run = load.finish();
  const std::uint64_t word = 5;
  EXPECT_EQ(run(std::bit_cast<std::uintptr_t>(&word), 0), 5);
  EXPECT_EQ(run(0, 0), 7);

  // mov eax, edi; cdq; idiv esi; ret
  Code divide("divide", Bytes{0x89, 0xf8, 0x99, 0xf7, 0xfe, 0xc3} + returning(99));
  divide.resume_at(3, 6);
  const Function quotient = divide.finish();
  EXPECT_EQ(quotient(12, 4), 3);
  EXPECT_EQ(quotient(12, 0), 99);
}

TEST(CompiledFault, ResumesAStackOverflow) {
  const VM vm = boot({});
  // mov rdx, rsp; again: push rax; jmp again; overflow: mov rsp, rdx
  Code code("deep", Bytes{0x48, 0x89, 0xe2, 0x50, 0xeb, 0xfd, 0x48, 0x89, 0xd4} + returning(1));
  code.resume_at(3, 6);
  const Function run = code.finish();
  ManagedThread([&] { EXPECT_EQ(run(0, 0) + run(0, 0), 2); }).join();
}

TEST(CompiledFault, ComesBeforeAHandlerOfTheHost) {
  const auto run = [] {
    std::signal(SIGSEGV, [](int) { _exit(3); });
    const VM vm = boot({});
    Code known("known", load_through_rdi() + returning(7)), unknown("unknown", load_through_rdi());
    known.resume_at(0, 4);
    std::fprintf(stderr, "resumed with %lu", known.finish()(0, 0));
    unknown.finish()(0, 0);
  };
  EXPECT_EXIT(run(), testing::ExitedWithCode(3), "resumed with 7");
}

TEST(CompiledFault, AnywhereElseIsACrashWithAName) {
  const auto crash = [] {
    std::signal(SIGSEGV, SIG_DFL);  // A sanitizer has a handler.
    const VM vm = boot({});
    Code("Foo::bar", load_through_rdi()).finish()(0, 0);
  };
  EXPECT_EXIT(crash(), testing::KilledBySignal(SIGSEGV), "In compiled code: Foo::bar");
}

class CompiledPoll : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Releases, CompiledPoll, testing::Values("8", "25"));

TEST_P(CompiledPoll, StopsALoop) {
  const VM vm({.release = GetParam()});
  // again: mov rax, [polling_page]; test [rax], eax; mov byte [rdi], 1; jmp again
  const Bytes loop = Bytes{0x48, 0xa1} + bytes_of(CodeLayout::get().polling_page) +
                     Bytes{0x85, 0x00, 0xc6, 0x07, 0x01, 0xeb, 0xef};
  Code code("loop", loop + returning(1));
  code.resume_at(10, loop.size());
  const Function run = code.finish();
  for (int round = 0; round < 2; round++) {
    std::atomic<bool> has_begun = false;
    const ManagedThread thread([&] { EXPECT_EQ(run(std::bit_cast<std::uintptr_t>(&has_begun), 0), 1); });
    while (!has_begun) poll();
    run_at_safepoint("Nothing", [] {});
    thread.join();
  }
}

TEST(CompiledReference, InCodeFollowsItsObject) {
  const VM vm = boot_verifying();
  const Ref object = boxed(17);
  Code code("constant", set_rax(object.bits()) + Bytes{0xc3});
  code.add_reference(2);
  const Function run = code.finish();
  for (const Generation generation : {Generation::young, Generation::all, Generation::young}) {
    collect(generation);
    EXPECT_EQ(unboxed(Ref::from_bits(run(0, 0))), 17);
  }
  EXPECT_NE(run(0, 0), object.bits());
}

[[gnu::noinline]] void collect_for_compiled_code() {
  const CompiledFrames frames(__builtin_frame_address(0));
  collect();
}

TEST(CompiledReference, InEachFrameFollowsItsObject) {
  const VM vm = boot_verifying();
  // push rbp; mov rbp, rsp; push rdi; push rsi; mov rdi, rsi; call callee; and then ...
  const auto calling = [](auto callee) {
    return Bytes{0x55, 0x48, 0x89, 0xe5, 0x57, 0x56, 0x48, 0x89, 0xf7} + set_rax(callee) + Bytes{0xff, 0xd0};
  };
  // ... mov rax, [rbp - 8]; leave; ret
  Code inner("inner", calling(&collect_for_compiled_code) + Bytes{0x48, 0x8b, 0x45, 0xf8, 0xc9, 0xc3});
  // ... mov rcx, [rbp - 8]; mov rax, [rax + 8]; add rax, [rcx + 8]; leave; ret
  Code outer("outer", calling(inner.start()) + Bytes{0x48, 0x8b, 0x4d, 0xf8, 0x48, 0x8b, 0x40, 0x08, 0x48,
                                                     0x03, 0x41, 0x08, 0xc9, 0xc3});
  for (Code* code : {&inner, &outer}) code->add_stack_map(calling(inner.start()).size(), {-8});
  inner.publish();
  const Local first = boxed(100);
  const Ref second = boxed(20);
  const std::uintptr_t before = first.bits();
  EXPECT_EQ(outer.finish()(first.bits(), second.bits()), Ref::integer(100).bits() + Ref::integer(20).bits());
  EXPECT_NE(first.bits(), before);
}

// Does in C++ what the comments of CodeLayout say, and lets the heap's verifier judge it.
TEST(CodeLayout, DescribesAllocationAndTheBarrier) {
  const VM vm = boot({"-Xmx8m", "-XX:+VerifyAfterGC"});
  const CodeLayout& layout = CodeLayout::get();
  const auto own = [](std::ptrdiff_t distance) -> std::uintptr_t*& {
    return *std::bit_cast<std::uintptr_t**>(std::bit_cast<std::intptr_t>(__builtin_thread_pointer()) +
                                            distance);
  };
  const auto holds = [](const CodeLayout::Range* range, Ref object) {
    return object.bits() - range->start < range->size;
  };
  const Local table = allocate_pinned(Type::array(1, 1000));
  int made_inline = 0, noted_inline = 0;
  for (std::size_t i = 0; i < 1000; i++) {
    Ref object = Ref::from_address(std::bit_cast<std::uintptr_t>(own(layout.allocation_top)));
    if (own(layout.allocation_end) - own(layout.allocation_top) >= 2) {
      box.stamp(own(layout.allocation_top));
      own(layout.allocation_top) += 2;
      made_inline++;
    } else {
      object = allocate(box);
    }
    object.store(0, Ref::integer(static_cast<std::int64_t>(i)));

    auto* const slot = std::bit_cast<std::uintptr_t*>(table.address() + 8 + 8 * i);
    *slot = object.bits();
    ASSERT_TRUE(holds(layout.young, object) && !holds(layout.young, table) && !holds(layout.old, object));
    if (own(layout.barrier_top) == own(layout.barrier_end)) {
      layout.remember_slot(slot);
    } else {
      *own(layout.barrier_top)++ = std::bit_cast<std::uintptr_t>(slot);
      noted_inline++;
    }
  }
  collect(Generation::young);
  for (std::size_t i = 0; i < 1000; i++) ASSERT_EQ(unboxed(table.load(i)), i);
  EXPECT_GT(std::min(made_inline, noted_inline), 900);
  EXPECT_LT(own(layout.stack_limit), __builtin_frame_address(0));
}

TEST(CodeLayout, DescribesHeaders) {
  const VM vm = boot({});
  const Class klass("K");
  const auto word = [](Ref object, std::size_t index) {
    return std::bit_cast<std::uint32_t*>(object.address())[2 * index];
  };
  const std::uint32_t number = word(allocate(klass.instance()), 0) / 8;
  EXPECT_EQ(static_cast<Class* const*>(CodeLayout::get().classes)[number * CodeLayout::class_stride / 8],
            &klass);
  const Ref array = allocate(klass.array(3));
  EXPECT_EQ(word(array, 0), 8 * 3 + 4);
  EXPECT_EQ(word(array, 4), number);
  EXPECT_EQ(word(allocate(Type::array(1, 5)), 0), 4 * 5 + 2);
  EXPECT_EQ(word(allocate(Type::byte_array(1, 5)), 0), 4 * 5 + 3);
}

TEST(CodeNames, ReachPerfWhenAskedFor) {
  const std::string path = "/tmp/perf-" + std::to_string(getpid()) + ".map";
  const VM vm = boot({"-XX:+DumpPerfMapAtExit"});
  Code code("Foo::bar(int)", returning(0));
  code.publish();
  std::string line;
  std::getline(std::ifstream(path), line);
  std::filesystem::remove(path);
  EXPECT_EQ(line, (std::ostringstream() << std::hex << std::bit_cast<std::uintptr_t>(code.start())).str() +
                      " 6 Foo::bar(int)");
}

}  // namespace
}  // namespace minispot::heap_tests
