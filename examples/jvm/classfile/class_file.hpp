// What a class file says, in a form that is easy to use. Chapter 4 of the JVM specification has the format.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <memory>
#include "classfile/symbols.hpp"

namespace jvm {

class Klass;
struct Code;
struct Instruction;
struct NativeCall;
enum class Op : std::uint16_t;

// A raw word of a frame. A long or a double has two slots, as bytecode expects, but lies in the first.
using Slot = std::uint64_t;

// A method written in C++. Its arguments are roots, and stay right across a collection point.
using NativeFunction = Slot (*)(Slot* arguments);

// An entry of the constant pool, with its references to other entries already followed.
struct Constant {
  enum Tag : std::uint8_t {
    unused,
    utf8,
    integer = 3,
    float32,
    int64,
    float64,
    klass,
    string,
    field,
    method,
    interface_method,
    name_and_type,
    method_handle = 15,
    method_type,
    dynamic,
    invoke_dynamic,
    module,
    package
  };

  // Whether `ldc` can push it.
  bool is_loadable() const {
    return (tag >= integer && tag <= string) || (tag >= method_handle && tag <= dynamic);
  }

  Tag tag = unused;
  std::uint16_t owner = 0;  // The index of a member's class, a handle's member, or a bootstrap method.
  Symbol text{};            // A string, the name of a class, or the class that holds a member.
  Symbol name{}, descriptor{};
  std::uint64_t value = 0;   // A number's bits, or a handle's ReferenceKind.
  void* resolved = nullptr;  // What it stands for, once that has been looked up.
};

// What a method handle does with its member.
enum ReferenceKind : std::uint8_t {
  REF_getField = 1,
  REF_getStatic,
  REF_putField,
  REF_putStatic,
  REF_invokeVirtual,
  REF_invokeStatic,
  REF_invokeSpecial,
  REF_newInvokeSpecial,
  REF_invokeInterface
};

struct Access {
  enum Flag : std::uint32_t {
    is_public = 1,
    is_private = 2,
    is_protected = 4,
    is_static = 8,
    is_final = 0x10,
    is_synchronized = 0x20,
    is_super = 0x20,
    is_volatile = 0x40,
    is_bridge = 0x40,
    is_transient = 0x80,
    is_varargs = 0x80,
    is_native = 0x100,
    is_interface = 0x200,
    is_abstract = 0x400,
    is_strict = 0x800,
    is_annotation = 0x2000,
    is_enum = 0x4000,
    is_module = 0x8000,

    // The rest are the VM's own.
    is_injected = 0x10000,          // A field that the VM has added.
    is_hidden = 0x20000,            // Stack traces leave out such a method, and those of such a class.
    is_caller_sensitive = 0x40000,  // The method asks who has called it.
    is_lambda_form = 0x80000        // The method is a piece of a method handle.
  };
  bool has(unsigned any_of) const { return (flags & any_of) != 0; }
  int modifiers() const { return static_cast<int>(flags & 0x7fff); }
  unsigned flags = 0;
};

// What only reflection asks for. The JDK parses these itself. One that is absent has no data().
struct Annotated {
  Symbol generic_signature{};
  std::string_view annotations{}, type_annotations{};
};

struct Member : Access, Annotated {
  Symbol name, descriptor;
  Klass* holder = nullptr;
};

struct Field : Member {
  unsigned initial_value = 0;  // An index into the constant pool, or zero.

  // An instance's field lies `offset` bytes from the object's start. A static one lies that far from
  // `static_base`: a pinned array for a reference, and null for a number, which lives in `static_number`.
  std::size_t offset = 0;
  Slot static_base = 0, static_number = 0;
};

// A "bci" is a bytecode index: an offset into a method's bytecodes.
struct Method : Member {
  struct Handler {
    int from, to, target;
    unsigned caught;  // An index into the constant pool, or zero for `finally`.
  };
  struct Line {
    std::uint16_t bci, number;
  };
  struct Variable {
    int from, to, slot;
    Symbol name;
    auto operator<=>(const Variable&) const = default;
  };
  struct Parameter {
    unsigned name;  // An index into the constant pool, or zero. It is checked only when reflection asks.
    int flags;
  };

  int line_at(int bci) const;  // -1 if unknown, and -2 in a native method.
  int argument_slots() const { return Signature(descriptor).parameter_slots() + (has(is_static) ? 0 : 1); }
  bool is_constructor() const { return name == "<init>"; }
  bool is_virtual() const { return !has(is_static | is_private) && !is_constructor(); }

  // `prepare` sets these before the first call, and `entry` last. The class owns the code.
  Instruction* entry = nullptr;
  std::size_t frame_size = 0;
  Code* code = nullptr;

  // For the compiler. The boot sets the two first values, before any class is parsed.
  static constexpr std::int32_t never_hot = -1;
  static inline std::int32_t calls_to_get_hot = never_hot;
  static inline const void* first_code_for_calls = nullptr;
  const void* code_for_calls = first_code_for_calls;  // Where compiled code calls it.
  std::int32_t calls_until_hot = calls_to_get_hot;
  std::uint8_t times_put_off = 0;
  bool is_overridden = false, is_left_to_interpreter = false;

  std::size_t table_index = 0;  // In the vtable, or in the itable of an interface's method.

  int max_stack = 0, max_locals = 0;
  std::string_view bytecodes;
  std::string_view stack_map;  // The attribute StackMapTable, for the verifier.
  std::vector<Handler> handlers;
  std::vector<Line> lines;
  std::vector<Variable> variables;

  std::vector<std::uint16_t> exceptions;  // Its `throws` clause, as indexes into the constant pool.
  std::optional<std::vector<Parameter>> parameters;
  std::string_view parameter_annotations, annotation_default;

  NativeFunction native = nullptr;               // It runs in place of any bytecodes.
  std::shared_ptr<NativeCall> library_function;  // For a native method that goes through JNI.
  Op linker{};                                   // For a method such as MethodHandle.invokeBasic.
};

// Classes are named by their index in the constant pool, with zero for none.
struct ClassFile : Access, Annotated {
  struct InnerClass {
    unsigned inner, outer;
    Symbol simple_name;
    unsigned flags;
  };

  // These throw ClassFormatError for an entry that is missing or of another kind.
  const Constant& constant(std::size_t index) const;
  const Constant& constant(std::size_t index, Constant::Tag tag) const;

  int major_version = 0, minor_version = 0;
  bool is_trusted = false;  // It is one of the JDK's own, which need no checks.
  unsigned this_index = 0;
  Symbol this_name, super_name, source_file;
  std::vector<Symbol> interface_names;
  std::vector<Constant> constants{1};
  std::vector<Field> fields;
  std::vector<Method> methods;
  std::vector<std::vector<std::uint16_t>> bootstrap_methods;  // A handle and its arguments.

  std::vector<InnerClass> inner_classes;
  unsigned enclosing_class = 0, enclosing_method = 0;
  unsigned nest_host_index = 0;  // A nest is a group of classes that share their private members.
  std::vector<std::uint16_t> nest_members;
  std::optional<std::vector<std::uint16_t>> permitted_subclasses;
  std::optional<std::vector<Member>> record_components;
};

struct ParserSettings {
  int newest_version;
  bool allows_preview = false;
  bool is_trusted = false;     // The JDK's own classes skip the slower checks.
  bool is_privileged = false;  // The JDK's own annotations count only in the JDK.
};

// Throws ClassFormatError. The result points into `bytes`. The name is for messages.
ClassFile parse_class_file(std::string_view bytes, Symbol name, const ParserSettings& settings);

}  // namespace jvm
