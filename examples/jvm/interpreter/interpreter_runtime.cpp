// What happens the first time that a method is called, and the first time that an instruction runs.
//
// Other threads may be running the same code meanwhile. So an instruction's operand is written first, once,
// and only then its operation.

#include <mutex>

#include "classfile/java_classes.hpp"
#include "interpreter/bytecodes.hpp"
#include "interpreter/interpreter.hpp"
#include "interpreter/link_resolver.hpp"
#include "oops/constant_pool.hpp"
#include "prims/method_handles.hpp"
#include "prims/native_lookup.hpp"

namespace jvm {
namespace {

std::mutex code_lock;  // It is never held across a collection point.

// What an unresolved instruction is to become.
struct Resolution {
  template <typename T>
  Resolution(Op operation, const T& value, Klass* uninitialized = nullptr)
      : op(operation), operand(to_slot(value)), to_initialize(uninitialized) {}

  Op op;
  Slot operand;
  Klass* to_initialize;
};

Resolution resolve_ldc(Klass& user, size_t index) {
  if (index == 0) return {Op::constant, user.mirror};
  const Constant& entry = user.constants[index];
  const bool never_moves =
      entry.tag == Constant::klass || (entry.tag == Constant::dynamic && !is_reference(entry.descriptor));
  if (never_moves) return {Op::constant, resolve_constant(user, index)};
  return {Op::getstatic, resolve_object(user, index).address<Slot>()};
}

Resolution resolve_static_field(Field& field, bool puts) {
  const char type = field.descriptor[0];
  Slot* const address = place_of(field).address<Slot>();
  if (!puts) {
    return type == 'B' || type == 'S' ? Resolution(Op::getstatic_narrow, &field, field.holder)
                                      : Resolution(Op::getstatic, address, field.holder);
  }
  if (field.has(Access::is_volatile) || is_reference(field.descriptor))
    return {Op::putstatic_slowly, &field, field.holder};
  if (primitive(type).bytes < 4) return {Op::putstatic_narrow, &field, field.holder};
  return {Op::putstatic, address, field.holder};
}

// Class files from before Java 9 may set their own final fields in any method.
void check_final_update(const Method& setter, const Field& field) {
  const Klass& user = *setter.holder;
  const bool is_static = field.has(Access::is_static);
  const Symbol initializer = is_static ? "<clinit>" : "<init>";
  if (field.holder == &user && (user.major_version < 53 || setter.name == initializer)) return;
  fail("IllegalAccessError", "Update to ", is_static ? "static" : "non-static", " final field ",
       field.holder->name(), ".", field.name,
       field.holder != &user
           ? concat(" attempted from a different class (", user.name(), ") than the field's declaring class")
           : concat(" attempted from a different method (", setter.name, ") than the initializer method ",
                    initializer, " "));
}

Resolution resolve_field_access(const Site& site) {
  Klass& user = *site.method->holder;
  Field& field = resolve_field(user, site.index);
  const bool is_static = site.opcode <= _putstatic,
             puts = site.opcode == _putstatic || site.opcode == _putfield;
  if (field.has(Access::is_static) != is_static) {
    fail("IncompatibleClassChangeError", "Expected ", is_static ? "static" : "non-static", " field ",
         field.holder->name(), ".", field.name);
  }
  if (puts && field.has(Access::is_final)) check_final_update(*site.method, field);
  if (is_static) return resolve_static_field(field, puts);
  if (puts && field.has(Access::is_volatile)) return {Op::put_volatile, &field};
  switch (field.descriptor[0]) {
    case 'Z': return {puts ? Op::put_boolean : Op::get_byte, field.offset};
    case 'B': return {puts ? Op::put_8 : Op::get_byte, field.offset};
    case 'C': return {puts ? Op::put_16 : Op::get_char, field.offset};
    case 'S': return {puts ? Op::put_16 : Op::get_short, field.offset};
    case 'I':
    case 'F': return {puts ? Op::put_32 : Op::get_32, field.offset};
    case 'J':
    case 'D': return {puts ? Op::put_64 : Op::get_64, field.offset};
    default: return {puts ? Op::put_reference : Op::get_reference, field.offset};
  }
}

// An instruction has room for one word, so a larger operand lies in one of the lists of its method's Code.
template <typename T>
const T* add_operand(std::forward_list<T>& list, const T& operand) {
  const std::lock_guard locked(code_lock);
  return &list.emplace_front(operand);
}

// Each invokedynamic is linked on its own, even where several share an entry of the constant pool.
Resolution resolve_call_site(const Site& site) {
  Klass& user = *site.method->holder;
  LinkedCall linked{};
  const Slot* const error =
      catch_linkage_error(user, [&] { linked = link_call_site(user, user.constants[site.index]); });
  if (error != nullptr) return {Op::failed, error};
  return {Op::invokedynamic, add_operand(site.method->code->linked_calls, linked)};
}

Resolution resolve_special_call(const Site& site, Klass& named, Method& resolved) {
  Klass& user = *site.method->holder;
  Method& method = select_special(user, named, resolved);
  if (method.is_constructor() && method.holder == vm_classes.Object) return {Op::object_init, 0};
  if (method.is_constructor() || !user.has(Access::is_interface) || user.is_trusted)
    return {Op::invokedirect, &method};
  return {Op::invoke_checked, add_operand(site.method->code->checked_calls, {&user, &method, true})};
}

Resolution resolve_call(const Site& site) {
  Klass& user = *site.method->holder;
  Code& code = *site.method->code;
  const Constant& entry = user.constants[site.index];
  Method& method = resolve_method(user, site.index);
  if (method.has(Access::is_static) != (site.opcode == _invokestatic)) {
    fail("IncompatibleClassChangeError",
         site.opcode == _invokestatic    ? "Expected static method "
         : site.opcode == _invokevirtual ? "Expecting non-static method "
                                         : "Expected instance not static method ",
         describe(method));
  }
  if (method.linker != Op::nop) return {method.linker, 0};
  if (is_signature_polymorphic(method))
    return {Op::invokehandle, add_operand(code.linked_calls, link_handle_call(user, entry, *method.holder))};
  if (site.opcode == _invokestatic) return {Op::invokestatic, &method, method.holder};

  Klass& named = resolve_class(user, entry.owner);
  if (site.opcode == _invokespecial) return resolve_special_call(site, named, method);
  const bool itable_tests_receiver = method.holder == &named && method.is_virtual();
  if (site.opcode == _invokeinterface && !itable_tests_receiver && !user.is_trusted)
    return {Op::invoke_checked, add_operand(code.checked_calls, {&named, &method, false})};
  if (!method.is_virtual() || method.has(Access::is_final) || method.holder->has(Access::is_final))
    return {Op::invokedirect, &method};
  if (method.holder->has(Access::is_interface)) return {Op::invokeinterface, &method};
  return {Op::invokevirtual, method.table_index};
}

Resolution resolve_site(const Site& site) {
  Klass& user = *site.method->holder;
  if (site.opcode == _ldc) return resolve_ldc(user, site.index);
  if (site.opcode <= _putfield) return resolve_field_access(site);
  if (site.opcode < _invokedynamic) return resolve_call(site);
  if (site.opcode == _invokedynamic) return resolve_call_site(site);
  if (site.opcode == _newarray)
    return {Op::new_array, &primitive_class(primitives[site.index].letter).array_class()};

  Klass& klass = resolve_class(user, site.index);
  switch (site.opcode) {
    case _anewarray: return {Op::new_array, &klass.array_class()};
    case _multianewarray: return {Op::multianewarray, &klass};
    case _checkcast: return {Op::checkcast, &klass};
    case _instanceof: return {Op::instance_of, &klass};
    default:
      if (klass.has(Access::is_abstract)) fail("InstantiationError", klass.name());
      if (&klass == vm_classes.Class) fail("IllegalAccessError", klass.name());
      return {Op::new_instance, &klass, &klass};
  }
}

}  // namespace

Instruction* prepare(Method& method) {
  if (Instruction* entry = __atomic_load_n(&method.entry, __ATOMIC_ACQUIRE)) return entry;
  if (method.has(Access::is_abstract))
    fail("AbstractMethodError", "Missing implementation of resolved method ", describe(method));

  const std::lock_guard locked(code_lock);
  if (method.entry != nullptr) return method.entry;
  if (method.has(Access::is_native) && method.native == nullptr && method.linker == Op::nop) {
    describe_native_call(method);
    method.native = call_library_function;
  }
  auto code = std::make_unique<Code>();
  rewrite(*method.holder, method, *code);
  method.frame_size = code->frame_size;
  method.code = code.release();
  __atomic_store_n(&method.entry, method.code->instructions.data(), __ATOMIC_RELEASE);
  return method.entry;
}

Op resolve_instruction(const Frame& frame) {
  Site& site = frame.site();
  Instruction& instruction = *frame.instruction;
  const std::atomic_ref resolved(site.resolved);
  if (resolved == Op::unresolved) {
    // A test of null needs no class, and programs count on that for classes that may be absent.
    const bool tests_null =
        (site.opcode == _checkcast || site.opcode == _instanceof) && frame.slots[instruction.b] == 0;
    if (tests_null) return site.opcode == _checkcast ? Op::nop : Op::instance_of_null;

    const Resolution resolution = resolve_site(site);
    std::unique_lock locked(code_lock);
    if (resolved == Op::unresolved) {
      instruction.number = resolution.operand;
      site.to_initialize = resolution.to_initialize;
      resolved = resolution.op;
      locked.unlock();
      if (resolution.op == Op::failed) throw_linkage_error(instruction.variable, true);
    }
  }
  if (site.to_initialize != nullptr) site.to_initialize->initialize();

  // While this thread is still in the initializer, other threads must come here and wait.
  if (site.to_initialize == nullptr || site.to_initialize->is_initialized())
    std::atomic_ref(instruction.op).store(resolved, std::memory_order_release);
  return resolved;
}

void prepare_call(const Frame& caller, Method& selected) {
  if (!selected.has(Access::is_abstract)) {
    prepare(selected);
    return;
  }
  const Site& site = caller.site();
  if (site.opcode == _invokespecial) fail("AbstractMethodError", describe(selected));
  const std::string receiver_name = klass_of(from_slot<Ref>(caller.slots[caller.instruction->b])).name();
  const bool names_it = site.opcode == _invokevirtual || site.opcode == _invokeinterface;
  const Method& resolved = names_it ? resolve_method(*caller.method->holder, site.index) : selected;
  const bool is_abstract = resolved.has(Access::is_abstract);
  const bool names_selected = &selected != &resolved;
  fail("AbstractMethodError", "Receiver class ", receiver_name,
       " does not define or inherit an implementation of the resolved method '",
       is_abstract ? "abstract " : "", external_type(Signature(resolved.descriptor).result()), " ",
       external_method("", resolved.name, resolved.descriptor).substr(1), "' of ",
       resolved.holder->kind_name(), " ", resolved.holder->name(), ".",
       names_selected ? " Selected method is 'abstract " + describe(selected).substr(1) + "." : "");
}

}  // namespace jvm
