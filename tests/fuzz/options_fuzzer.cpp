// The input is a release's number, an argument file, and after a NUL the text of JAVA_TOOL_OPTIONS.
#include "flags/print_flags.hpp"
#include "flags/support/strings.hpp"
#include "launcher/argument_files.hpp"
#include "workbench/what_if.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace minispot;
  if (size == 0) return -1;
  std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);

  std::vector<std::string> words;
  ArgumentFile file("input", std::string(take_until(text, '\0')));
  while (const std::optional<JavaOption> word = file.next_word()) words.push_back(word->text);
  const Environment environment{{{"JAVA_TOOL_OPTIONS", std::string(text)}}};

  // No option may name a file: the fuzzer must read nothing but its input.
  const std::string all = join(words, " ") + std::string(text);
  if (all.find_first_of("@/") != std::string::npos || contains(all, "Flags=") || contains(all, "File="))
    return -1;

  const WhatIf what_if(Release::all()[data[0] % 5], words, environment);
  const Prediction prediction = what_if.on(MachineDescription{.millicpus = 4000, .memory = 4 * G}.machine());
  for (const Decision& decision : prediction.flags.decisions()) decision.reason.str();
  flags_listing(prediction.flags);
  return 0;
}
