// predict and Threads::create_vm are two lists of the same decisions. This holds them equal.
#include "runtime/arguments/prediction.hpp"

#include <gmock/gmock.h>

#include "flags/support/strings.hpp"
#include "runtime/threads/threads.hpp"
#include "runtime/vm_state.hpp"

namespace minispot {
namespace {

// All that a run leaves behind, as text.
struct Traces {
  void add(const Message& message) { messages.push_back(message.text); }
  void add(const StartupError& error) {
    refusal = format("{} {}\n{}", static_cast<int>(error.kind()), error.what(), error.cause());
  }
  void add(const Flags& flags) {
    for (const Decision& it : flags.decisions()) {
      const std::string write =
          it.write ? format("{} to {} by {}", to_string(it.write->old_value), to_string(it.write->new_value),
                            static_cast<int>(it.write->origin))
                   : "";
      record.push_back(
          format("{} {}: {}, at {}:{}", it.subject, write, it.reason.str(), it.where.file, it.where.line));
    }
  }

  std::vector<std::string> record, messages;
  std::string refusal;
};

Traces of_a_boot(JavaVMInitArgs args) {
  Traces traces;
  std::shared_ptr<VMState> state;  // A boot that fails would take its record with it.
  args.check_options = [&](Arguments& /*arguments*/) { state = VMState::hold(); };
  try {
    Threads::boot(args, [&](const Message& message) { traces.add(message); });
    Threads::destroy_vm();
  } catch (const StartupError& error) {
    traces.add(error);
  }
  if (state != nullptr) traces.add(state->flags);
  return traces;
}

Traces of_a_prediction(JavaVMInitArgs args) {
  Traces traces;
  bool has_read_options = false;
  args.check_options = [&](Arguments& /*arguments*/) { has_read_options = true; };
  const Prediction prediction = predict(Flags(args.release), args, Machine::live());
  for (const Message& message : prediction.messages) traces.add(message);
  if (prediction.error) traces.add(*prediction.error);
  if (has_read_options) traces.add(prediction.flags);
  return traces;
}

// Between them these make every step decide something, and make each step that can refuse do so.
constexpr const char* command_lines[] = {
    "",
    "-XX:+UseG1GC -XX:ActiveProcessorCount=12 -XX:NewRatio=3 -Xmn8m",
    "-XX:+UseParallelGC -XX:+UseNUMA -XX:ThreadPriorityPolicy=1 -Xint -Xss2m",
    "-XX:+UseSerialGC -XX:+UseLargePages -XX:ReservedCodeCacheSize=300m -XX:MaxMetaspaceSize=100m -Xrs",
    "_JAVA_SR_SIGNUM=3x",
    "_JAVA_SR_SIGNUM=32",
    "-Xfoo",
    "-XX:+UseG1GC -XX:+UseSerialGC",
    "-XX:MinHeapFreeRatio=90 -XX:MaxHeapFreeRatio=10",
    "-Xss100k",
    "-XX:+SegmentedCodeCache -XX:NonNMethodCodeHeapSize=8k",
    "-Xms64m",
};

TEST(Predict, LeavesTheRecordTheMessagesAndTheRefusalOfARealBoot) {
  int refusals = 0;
  for (const Release& release : Release::features()) {
    for (const char* line : command_lines) {
      SCOPED_TRACE(format("JDK {} {}", release.name, line));
      JavaVMInitArgs args{.release = release, .options = {{"-Xmx32m"}}};
      for (std::string_view word : split(line, ' ')) {
        if (take_prefix(word, "_JAVA_SR_SIGNUM=")) {
          args.environment.variables["_JAVA_SR_SIGNUM"] = word;
        } else if (!word.empty()) {
          args.options.push_back({std::string(word)});
        }
      }

      const Traces predicted = of_a_prediction(args);
      const Traces booted = of_a_boot(args);
      EXPECT_EQ(booted.refusal, predicted.refusal);
      EXPECT_EQ(booted.messages, predicted.messages);
      EXPECT_EQ(booted.record, predicted.record);
      EXPECT_TRUE(!booted.refusal.empty() || booted.record.size() > 10);
      refusals += booted.refusal.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(refusals, 50);
}

TEST(VMState, LastsNoLongerThanItsVm) {
  Threads::boot({.options = {{"-Xmx16m"}, {"-Dleft=behind"}}});
  const std::weak_ptr<VMState> state = VMState::hold();
  EXPECT_TRUE(vm().launch.properties.contains("left"));
  Threads::destroy_vm();
  EXPECT_TRUE(state.expired());
  EXPECT_FALSE(vm().launch.properties.contains("left"));
}

}  // namespace
}  // namespace minispot
