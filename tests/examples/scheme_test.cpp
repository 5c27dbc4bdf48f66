// The example programs. Each Scheme program has its output beside it, in a .out file.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/process.hpp"
#include "tests/support/sanitizers.hpp"

namespace minispot::testing {
namespace {

using ::testing::HasSubstr;

Finished scheme(std::vector<std::string> arguments, const std::string& input = "") {
  const char* const program = std::getenv("SCHEME");
  arguments.insert(arguments.begin(),
                   {program != nullptr ? program : "", "-Xmx16m", "-XX:+UnlockDiagnosticVMOptions"});
  return Process(arguments, {}, input).wait();
}

void expect_usual_output(const std::string& name, std::vector<std::string> options) {
  const std::string stem = source_root() / "examples/scheme/programs" / name;
  options.push_back(stem + ".scm");
  const Finished run = scheme(options);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(run.out, read_whole_file(stem + ".out"));
}

class SchemeProgram : public ::testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(All, SchemeProgram,
                         ::testing::Values("closures", "queens", "tables", "threads", "limits"),
                         [](const auto& test) { return test.param; });

TEST_P(SchemeProgram, Runs) { expect_usual_output(GetParam(), {}); }

// The first tests the store barrier, and the second the roots. A small stack keeps limits.scm short.
TEST_P(SchemeProgram, RunsWithAYoungCollectionAtEveryAllocation) {
  expect_usual_output(GetParam(), {"-Xss256k", "-XX:+UseSerialGC", "-XX:+CollectAtEveryAllocation"});
}

TEST_P(SchemeProgram, RunsWithEverythingMovedAtEveryAllocation) {
  if (under_thread_sanitizer && GetParam() != std::string_view("threads"))
    GTEST_SKIP() << "it has one thread";
  expect_usual_output(
      GetParam(), {"-Xss256k", "-XX:+UseSerialGC", "-XX:+CollectAtEveryAllocation", "-XX:+PoisonOldCopies"});
}

TEST(Scheme, TheReplAnswersAndOutlivesErrors) {
  const std::vector<std::pair<std::string, std::string>> dialogue{
      {"(let loop ((n 20000)) (cond ((zero? n) 'done) (else (loop (- n 1)))))", "done"},
      {"(let* ((x 2) (y (* x x))) (vector x y \"a\\n\"))", "#(2 4 \"a\\n\")"},
      {"((lambda (a . rest) (append rest (list a))) 1 2 3)", "(2 3 1)"},
      {"(let ((if -)) (if 5 1 1))", "3"},
      {"(define (f n) (+ 1 (f n))) (f 0)", "error: stack overflow"},
      {"(make-vector 10000000)", "error: heap space"},
      {"(car '())", "error: not a pair: ()"},
      {"(vector-ref #(1) 1)", "error: out of range: 1"},
      {"(* 4611686018427387903 2)", "error: integer overflow"},
      {"(quotient 1 0)", "error: division by zero"},
      {"(5)", "error: not a procedure: 5"},
      {"((lambda (x) x))", "error: wrong number of arguments"},
      {"nowhere", "error: unbound variable: nowhere"},
      {"(if)", "error: bad syntax: (if)"},
      {"(define ring (list 1)) (set-cdr! ring ring) (length ring)", "error: not a list: (1 1 1"},
      {"1.5", "error: not a 63-bit integer: 1.5"},
      {std::string(100'000, '('), "error: nested more than 200 deep"},
      {"#| a #| nested |# comment |# (+ 1\r\n 2)", "3"},
      {"(+ 1", "error: the input ends inside this form"},
  };
  std::string input = "\xEF\xBB\xBF";
  for (const auto& [question, answer] : dialogue) input += question + "\n";
  const Finished run = scheme({"-Xss1m"}, input);

  std::istringstream output(run.out);
  std::string line;
  for (const auto& [question, answer] : dialogue) {
    std::getline(output, line);
    EXPECT_THAT(line, ::testing::StartsWith(answer)) << question.substr(0, 80);
  }
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST(Scheme, AnErrorInAFileNamesItsLine) {
  const TempDir folder;
  const Finished run = scheme({folder.write("bad.scm", "(display 1)\n\n(car\n 2)\n(display 3)")});
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out, "1");
  EXPECT_THAT(run.err, HasSubstr("bad.scm:3: error: not a pair: 2"));
  EXPECT_THAT(scheme({folder.path() / "none.scm"}).err, HasSubstr("No such file"));
}

TEST(Scheme, PrintsAnyDepthWhole) {
  const Finished run = scheme(
      {}, "(define (nest n x) (if (zero? n) x (nest (- n 1) (list x)))) (display (nest 20000 '(1 . #(2))))");
  EXPECT_EQ(run.out, std::string(20000, '(') + "(1 . #(2))" + std::string(20000, ')'));
}

TEST(Scheme, FailsWhenItCannotWrite) {
  const Finished run = Process({"sh", "-c", R"(exec "$SCHEME" >/dev/full)"}, {}, "(display 1)").wait();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("cannot write the output"));
}

TEST(Scheme, HasAFlagOfItsOwn) {
  EXPECT_EQ(scheme({"-XX:-LoadPrelude"}, "map").out, "error: unbound variable: map\n");
}

}  // namespace
}  // namespace minispot::testing
