#include <cstdio>

#include "launcher/programs/programs.hpp"
#include "runtime/threads.hpp"

int main(int argc, char** argv) try {
  using namespace minispot;
  std::vector<std::string> words(argv + 1, argv + argc);
  JavaVMInitArgs args{.environment = Environment::of_this_process()};
  auto word = words.begin();
  for (; word != words.end() && word->starts_with('-'); ++word) {
    if (*word == "--jdk") args.release = Release::named(*++word);
    else if (*word != "-version") args.options.push_back({*word});
  }
  Threads::create_vm(args);
  const int status = word == words.end() ? 0 : (*word == "Idle" ? idle_main : churn_main)({word + 1, words.end()});
  Threads::destroy_vm();
  return status;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
