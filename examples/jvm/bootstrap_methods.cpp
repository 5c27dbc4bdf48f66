// An invokedynamic names a "bootstrap method" of the JDK, which decides at run time what the call does.
// javac uses five kinds: for lambdas, string concatenation, records' methods, and two kinds of switch.
// For each, the VM writes a small class whose static method `call` has the call site's own descriptor.

#include "assembler.hpp"
#include "interpreter.hpp"
#include "java_classes.hpp"

namespace jvm {
namespace {

constexpr Symbol object_type = "Ljava/lang/Object;", string_type = "Ljava/lang/String;";
constexpr Symbol builder = "java/lang/StringBuilder";

class CallSiteLinker {
 public:
  CallSiteLinker(Klass& caller, const Constant& site, std::string class_name)
      : _caller(caller), _site(site), _signature(site.descriptor), _out(std::move(class_name)) {}

  Method& link() {
    const Symbol kind = argument(0).name;
    if (kind == "metafactory" || kind == "altMetafactory") {
      lambda(kind == "altMetafactory");
    } else if (kind == "makeConcatWithConstants" || kind == "makeConcat") {
      concatenation(kind == "makeConcat" ? std::string(_signature.parameters.size(), '\1')
                                         : std::string(argument(1).text));
    } else if (argument(0).text == "java/lang/runtime/ObjectMethods") {
      _site.name == "toString"   ? record_to_string()
      : _site.name == "hashCode" ? record_hash_code()
                                 : record_equals();
    } else if (kind == "typeSwitch" || kind == "enumSwitch") {
      pattern_switch(kind == "enumSwitch");
    } else {
      fail("BootstrapMethodError", external_name(argument(0).text), ".", kind, " is not built into this VM");
    }
    _out.return_value(_signature.result);
    _out.end_method("call site", _site.descriptor, Access::is_static);
    return _out.define().methods.back();
  }

 private:
  std::size_t argument_count() const { return _caller.bootstrap_methods[_site.value].size(); }

  // Argument 0 is the bootstrap method itself.
  const Constant& argument(const Constant& dynamic, std::size_t index) const {
    const std::vector<unsigned>& all = _caller.bootstrap_methods[dynamic.value];
    return _caller.constant(index < all.size() ? all[index] : 0);
  }
  const Constant& argument(std::size_t index) const { return argument(_site, index); }

  // The class implements the interface, and its fields hold what the lambda captured.
  void lambda(bool has_extras) {
    const std::vector<Symbol>& captured = _signature.parameters;
    const Symbol self = _out.class_name();
    _out.implement(class_in(_signature.result));
    for (std::size_t i = 0; i < captured.size(); i++)
      _out.add_field(_fields.emplace_back(new_symbol(concat("arg$", i + 1))), captured[i], 0);
    forwarding_method(argument(1).descriptor);
    if (has_extras) lambda_extras();

    _out.emit_class(_new, self);
    if (captured.empty()) {  // Then one instance does for all.
      _out.add_field("instance", _signature.result, Access::is_static);
      _out.emit_member(_putstatic, self, "instance", std::string(_signature.result));
      _out.return_value("V");
      _out.end_method("<clinit>", "()V", Access::is_static);
      _out.emit_member(_getstatic, self, "instance", std::string(_signature.result));
    }
    int slot = 0;
    for (std::size_t i = 0; i < captured.size(); slot += slots_of(kind_of(captured[i++]))) {
      _out.emit(_dup);
      _out.load(captured[i], slot);
      _out.emit_member(_putfield, self, _fields[i], std::string(captured[i]));
    }
  }

  void lambda_extras() {
    enum { serializable = 1, has_markers = 2, has_bridges = 4 };
    const std::uint64_t flags = argument(4).value;
    std::size_t next = 5;
    if ((flags & serializable) != 0) _out.implement("java/io/Serializable");
    for (auto n = (flags & has_markers) != 0 ? argument(next++).value : 0; n > 0; n--)
      _out.implement(argument(next++).text);
    for (auto n = (flags & has_bridges) != 0 ? argument(next++).value : 0; n > 0; n--)
      forwarding_method(argument(next++).descriptor);
  }

  // The interface's method passes the captured values, and then its own arguments, to the target.
  void forwarding_method(Symbol descriptor) {
    enum { invoke_static = 6, invoke_special, construct };
    const Constant& target = argument(2);
    const Signature own(descriptor), instantiated(argument(3).descriptor);
    Signature wanted(target.descriptor);
    const Symbol holder_type = new_symbol(descriptor_of(target.text));
    if (target.value == construct) {
      _out.emit_class(_new, target.text);
      _out.emit(_dup);
      wanted.result = holder_type;
    } else if (target.value != invoke_static) {
      wanted.parameters.insert(wanted.parameters.begin(), holder_type);
    }
    if (wanted.parameters.size() != _fields.size() + own.parameters.size() ||
        instantiated.parameters.size() != own.parameters.size()) {
      fail("BootstrapMethodError", "Incorrect number of parameters for ", target.name);
    }

    for (std::size_t i = 0; i < _fields.size(); i++) {
      _out.load(object_type, 0);
      _out.emit_member(_getfield, _out.class_name(), _fields[i], std::string(_signature.parameters[i]));
    }
    int slot = 1;
    for (std::size_t i = 0; i < own.parameters.size(); slot += slots_of(kind_of(own.parameters[i++]))) {
      const Symbol given = instantiated.parameters[i], needed = wanted.parameters[_fields.size() + i];
      _out.load(own.parameters[i], slot);
      _out.convert(own.parameters[i], given);
      if (!is_reference(given) || !is_reference(needed)) _out.convert(given, needed);
    }
    const Opcode invoke = target.value == invoke_static                                 ? _invokestatic
                          : target.value == invoke_special || target.value == construct ? _invokespecial
                                                                                        : _invokevirtual;
    _out.emit_member(invoke, target.text, target.name, std::string(target.descriptor));
    _out.convert(wanted.result, own.result);
    _out.return_value(own.result);
    _out.end_method(_site.name, descriptor, Access::is_public);
  }

  void start_text(std::size_t capacity) {
    _out.emit_class(_new, builder);
    _out.emit(_dup);
    _out.push_int(capacity);
    _out.emit_member(_invokespecial, builder, "<init>", "(I)V");
  }
  void append(Symbol type) {
    if (type == "B" || type == "S") type = "I";
    if (is_reference(type) && type != string_type) type = object_type;
    _out.emit_member(_invokevirtual, builder, "append", concat("(", type, ")", descriptor_of(builder)));
  }
  void append_text(std::string text) {
    if (text.empty()) return;
    _out.push_text(std::move(text));
    append(string_type);
  }
  void end_text() { _out.emit_member(_invokevirtual, builder, "toString", concat("()", string_type)); }

  // In the recipe, \1 stands for the next argument and \2 for the next constant.
  void concatenation(const std::string& recipe) {
    start_text(recipe.size() + 8 * _signature.parameters.size());
    std::string literal;
    std::size_t next_parameter = 0, next_constant = 2;
    int slot = 0;
    for (const char c : recipe) {
      if (c == '\1' && next_parameter < _signature.parameters.size()) {
        const Symbol type = _signature.parameters[next_parameter++];
        append_text(std::exchange(literal, {}));
        _out.load(type, slot);
        append(type);
        slot += slots_of(kind_of(type));
      } else {
        literal += c == '\2' ? argument(next_constant++).text : Symbol(&c, 1);
      }
    }
    append_text(literal);
    end_text();
  }

  // A record's components are the arguments from this one on.
  static constexpr std::size_t first_component = 3;

  Symbol load_component(int slot, std::size_t index) {
    const Constant& field = argument(index);
    _out.load(object_type, slot);
    _out.emit_member(_getfield, field.text, field.name, std::string(field.descriptor));
    return is_reference(field.descriptor) ? object_type : field.descriptor;
  }
  static Symbol helper_for(Symbol type) {
    return is_reference(type) ? "java/util/Objects" : primitive(type[0]).box;
  }

  void record_to_string() {
    start_text(32);
    append_text(concat(
        _caller.is_nested ? _caller.inner_name : _caller.this_name.substr(_caller.this_name.rfind('/') + 1),
        "["));
    for (std::size_t i = first_component; i < argument_count(); i++) {
      append_text(concat(i == first_component ? "" : ", ", argument(i).name, "="));
      append(load_component(0, i));
    }
    append_text("]");
    end_text();
  }

  void record_hash_code() {
    _out.push_int(0);
    for (std::size_t i = first_component; i < argument_count(); i++) {
      _out.push_int(31);
      _out.emit(_imul);
      const Symbol type = load_component(0, i);
      _out.emit_member(_invokestatic, helper_for(type), "hashCode", concat("(", type, ")I"));
      _out.emit(_iadd);
    }
  }

  void record_equals() {
    _out.load(object_type, 1);
    _out.emit_class(_instanceof, _caller.this_name);
    std::vector<std::size_t> differences{_out.branch(_ifeq)};
    for (std::size_t i = first_component; i < argument_count(); i++) {
      load_component(0, i);
      const Symbol type = load_component(1, i);
      const bool is_object = is_reference(type);
      _out.emit_member(_invokestatic, helper_for(type), is_object ? "equals" : "compare",
                       concat("(", type, type, is_object ? ")Z" : ")I"));
      differences.push_back(_out.branch(is_object ? _ifeq : _ifne));
    }
    _out.push_int(1);
    _out.return_value("I");
    for (const std::size_t branch : differences) _out.bind(branch);
    _out.push_int(0);
  }

  // Returns the first case that the value matches, from a given case on, or -1 for null.
  void pattern_switch(bool is_enum) {
    _out.load(object_type, 0);
    const std::size_t not_null = _out.branch(_ifnonnull);
    _out.push_int(UINT32_MAX);
    _out.return_value("I");
    _out.bind(not_null);
    for (std::size_t i = 0; i + 1 < argument_count(); i++) {
      _out.load("I", 1);
      _out.push_int(i);
      const std::size_t too_early = _out.branch(_if_icmpgt);
      test_label(argument(i + 1), is_enum);
      const std::size_t no_match = _out.branch(_ifeq);
      _out.push_int(i);
      _out.return_value("I");
      _out.bind(too_early);
      _out.bind(no_match);
    }
    _out.push_int(argument_count() - 1);
  }

  void test_label(const Constant& label, bool is_enum) {
    const auto enum_constant = [&](Symbol holder, Symbol name) {
      _out.emit_member(_getstatic, holder, name, descriptor_of(holder));
    };
    _out.load(object_type, 0);
    if (label.tag == Constant::klass) return _out.emit_class(_instanceof, label.text);
    if (label.tag == Constant::integer) {
      _out.push_int(label.value);
      return _out.emit_member(_invokestatic, "java/lang/Numbers", "matches", concat("(", object_type, "I)Z"));
    }
    if (label.tag == Constant::dynamic) {  // EnumDesc.of(ClassDesc.of(class), name)
      enum_constant(new_symbol(internal_name(std::string(argument(argument(label, 2), 2).text))),
                    argument(label, 3).text);
    } else if (is_enum) {
      enum_constant(class_in(_signature.parameters.at(0)), label.text);
    } else {
      _out.emit(_ldc_w, label);
    }
    _out.emit_member(_invokestatic, "java/util/Objects", "equals",
                     concat("(", object_type, object_type, ")Z"));
  }

  Klass& _caller;
  const Constant& _site;
  const Signature _signature;
  Assembler _out;
  std::vector<Symbol> _fields;
};

}  // namespace

Method& link_call_site(Klass& caller, const Constant& call_site) {
  static std::atomic<int> count = 0;
  return CallSiteLinker(caller, call_site, concat(caller.this_name, "$$Lambda$", ++count)).link();
}

}  // namespace jvm
