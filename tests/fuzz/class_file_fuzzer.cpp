// The input is a class file for examples/jvm.
// It is parsed, and each method is verified, analysed and rewritten.
//
// The interpreter follows every operand that it takes for a reference. So if a method passes the verifier,
// the analysis behind its oop maps must agree that each of those is one.
#include <cstdlib>

#include "classfile/verifier.hpp"
#include "interpreter/generate_oop_map.hpp"
#include "interpreter/instruction.hpp"

namespace {

// Every answer lets the verifier go on.
struct LenientHierarchy final : jvm::ClassHierarchy {
  bool is_interface(jvm::Symbol /*name*/) override { return false; }
  bool is_subclass(jvm::Symbol /*name*/, jvm::Symbol /*of*/) override { return true; }
  bool is_protected_elsewhere(const jvm::Constant& /*member*/) override { return false; }
};

bool is_verified(const jvm::ClassFile& file, const jvm::Method& method) try {
  LenientHierarchy classes;
  jvm::verify_method(file, method, classes);
  return true;
} catch (const jvm::JavaError&) {
  return false;
}

bool uses_only_real_references(const jvm::Bytecode& bytecode, const jvm::FrameState& state) {
  if (bytecode.opcode == jvm::_iload) return bytecode.result != 'A' || state[bytecode.index].is_reference;
  std::size_t slot = state.size();
  for (auto kind = bytecode.operands.rbegin(); kind != bytecode.operands.rend(); kind++) {
    slot -= jvm::slots_of(*kind);
    if (*kind == 'A' && !state[slot].is_reference) return false;
  }
  return true;
}

void check_against_oop_maps(const jvm::ClassFile& file, const jvm::Method& method) noexcept {
  const jvm::GenerateOopMap analysis(file, method);
  for (auto [bci, state] : analysis.blocks()) {
    for (int at = bci; at == bci || !analysis.blocks().contains(at);) {
      const jvm::Bytecode bytecode(file, method, at);
      if (!uses_only_real_references(bytecode, state)) std::abort();
      if (!bytecode.falls_through()) break;
      analysis.step(bytecode, state);
      at = bytecode.next;
    }
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  jvm::ClassFile file = jvm::parse_class_file({reinterpret_cast<const char*>(data), size}, "Fuzzed",
                                              {.newest_version = 69, .is_privileged = true});
  for (jvm::Method& method : file.methods) {
    // The time goes with the size of a frame, and large ones show nothing new.
    if (method.bytecodes.empty() || method.max_locals > 300 || method.max_stack > 300) continue;
    if (is_verified(file, method)) check_against_oop_maps(file, method);
    jvm::Code code;
    jvm::rewrite(file, method, code);
  }
  return 0;
} catch (const jvm::JavaError&) {
  return 0;
}
