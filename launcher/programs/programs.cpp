#include "launcher/programs/programs.hpp"

namespace minispot {

Program find_program(const JavaCommandLine& line) {
  if (!line.main || !line.runs_main) return nullptr;
  if (!line.main_is_class) {
    throw UsageError(
        format("cannot run {}: minispot has no Java bytecode. Try `minispot flags -- ...`", line.main->text));
  }
  if (line.main->text == "Idle") return idle_main;
  if (line.main->text == "Churn") return churn_main;
  throw main_class_not_found(*line.main,
                             "The built-in programs are Idle and Churn. --help lists the commands.");
}

}  // namespace minispot
