// java's helpful message, as in: Cannot read field "next" because "this.head" is null.

#include "interpreter/generate_oop_map.hpp"
#include "interpreter/interpreter.hpp"

namespace jvm {
namespace {

// java leaves the package off these two classes, and off a parameter whose type starts like one of them.
std::string shortened(std::string text) {
  for (const Symbol name : {"java.lang.Object", "java.lang.String"}) {
    for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos; at++) {
      if (at > 0 || text == name || text[name.size()] == '.') text.erase(at, Symbol("java.lang.").size());
    }
  }
  return text;
}

class Explainer {
 public:
  explicit Explainer(const Method& method)
      : _file(*method.holder), _method(method), _analysis(_file, method) {}

  std::string explain(int bci) const {
    const Bytecode failed(_file, _method, bci);
    std::string what = action(failed);
    const int source = what.empty() ? -1 : source_of(failed, 0);
    const std::string culprit = expression(source, 0);
    if (culprit.empty()) return what;
    return concat(what, " because ",
                  Bytecode(_file, _method, source).is_invoke() ? "the return value of \"" : "\"", culprit,
                  "\" is null");
  }

 private:
  std::string callee(const Bytecode& call) const {
    const Constant& name = _file.constants[call.index];
    return shortened(external_method(name.text, name.name, name.descriptor));
  }

  std::string action(const Bytecode& failed) const {
    constexpr const char* arrays[] = {"int",    "long",         "float", "double",
                                      "object", "byte/boolean", "char",  "short"};
    const int opcode = failed.opcode;
    if (opcode >= _iaload && opcode < _istore)
      return concat("Cannot load from ", arrays[opcode - _iaload], " array");
    if (opcode >= _iastore && opcode < _pop)
      return concat("Cannot store to ", arrays[opcode - _iastore], " array");
    switch (opcode) {
      case _arraylength: return "Cannot read the array length";
      case _athrow: return "Cannot throw exception";
      case _monitorenter: return "Cannot enter synchronized block";
      case _monitorexit: return "Cannot exit synchronized block";
      case _getfield: return concat("Cannot read field \"", _file.constants[failed.index].name, "\"");
      case _putfield: return concat("Cannot assign field \"", _file.constants[failed.index].name, "\"");
      case _invokevirtual:
      case _invokespecial:
      case _invokeinterface:
        return _file.constants[failed.index].name == "<init>" ? ""
                                                              : "Cannot invoke \"" + callee(failed) + "\"";
      default: return "";
    }
  }

  // The bci that pushed an operand.
  int source_of(const Bytecode& user, std::size_t operand) const {
    const FrameState state = _analysis.before(user.bci);
    std::size_t slot = state.size();
    for (const char kind : user.operands.substr(operand)) slot -= slots_of(kind);
    return state[slot].source;
  }

  std::string variable(const Bytecode& load) const {
    for (const Method::Variable& known : _method.variables) {
      if (known.slot == load.index && load.bci >= known.from && load.bci <= known.to)
        return std::string(known.name);
    }
    std::string local = concat("<local", load.index, ">");
    for (int bci = 0; bci < load.bci;) {
      const Bytecode earlier(_file, _method, bci);
      if (earlier.index == load.index && earlier.opcode == _istore) return local;
      bci = earlier.next;
    }
    int slot = _method.has(Access::is_static) ? 0 : 1, number = 1;
    if (load.index < slot) return "this";
    for (const Symbol type : Signature(_method.descriptor)) {
      if (slot == load.index) return concat("<parameter", number, ">");
      slot += slots_of(kind_of(type));
      number++;
    }
    return local;
  }

  // The source code that a bci stands for, as far as it can be told.
  std::string expression(int bci, int depth) const {
    if (bci < 0 || depth >= 5) return "";
    const Bytecode source(_file, _method, bci);
    const auto operand = [&](std::size_t which, const char* otherwise) {
      const std::string text = expression(source_of(source, which), depth + (which == 0 ? 1 : 0));
      return text.empty() ? otherwise : text;
    };
    switch (source.opcode) {
      case _bipush: return source.result == 'A' ? "null" : concat(source.value);
      case _iload: return variable(source);
      case _iaload:
      case _aaload: return concat(operand(0, "<array>"), "[", operand(1, "..."), "]");
      case _getstatic:
        return concat(shortened(external_name(_file.constants[source.index].text)), ".",
                      _file.constants[source.index].name);
      case _getfield: {
        const std::string owner = operand(0, "");
        return concat(owner, owner.empty() ? "" : ".", _file.constants[source.index].name);
      }
      default: return source.is_invoke() && source.opcode != _invokedynamic ? callee(source) : "";
    }
  }

  const ClassFile& _file;
  const Method& _method;
  const GenerateOopMap _analysis;
};

}  // namespace

std::string explain_null_pointer(const Site& site) {
  if (site.method->native != nullptr || site.method->bytecodes.empty() || site.subroutine != 0) return "";
  return Explainer(*site.method).explain(site.bci);
}

}  // namespace jvm
