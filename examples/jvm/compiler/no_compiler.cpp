// Stands in for the compiler where there is no asmjit, or the processor is no x86-64. Nothing is ever found
// hot, so the functions that deal with compiled code are never called.

#include <cstdlib>
#include <minispot/java_services.hpp>

#include "compiler/compile_broker.hpp"

namespace jvm {

void CompileBroker::compilation_init() { const minispot::BootStep step("CompileBroker::compilation_init"); }
void CompileBroker::stop() {}
void CompileBroker::free_code(const Code& /*code*/) {}

void CompileBroker::note_new_receiver(Site& /*site*/, Ref /*receiver*/) { std::abort(); }
const void* CompileBroker::code_for(Method& /*method*/, Instruction* /*loop*/) { std::abort(); }
Handover enter_compiled_code(JavaThread& /*thread*/, const void* /*code*/) { std::abort(); }
Handover resume_compiled_code(JavaThread& /*thread*/) { std::abort(); }
void deoptimize_top(JavaThread& /*thread*/) { std::abort(); }

}  // namespace jvm
