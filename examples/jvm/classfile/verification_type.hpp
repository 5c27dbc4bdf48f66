// The types with which the verifier runs a method, in place of values. Section 4.10.1.2 of the JVM
// specification has them.
#pragma once

#include "classfile/class_file.hpp"

namespace jvm {

// What the verifier must ask about other classes. Each answer may load classes, and throw what that throws.
class ClassHierarchy {
 public:
  virtual bool is_interface(Symbol name) = 0;
  virtual bool is_subclass(Symbol name, Symbol of) = 0;

  // Whether the entry names a superclass of the class at hand,
  // and there a protected member of another package.
  virtual bool is_protected_elsewhere(const Constant& member) = 0;

 protected:
  ~ClassHierarchy() = default;
};

// A hidden class is not the class that its own name stands for in a descriptor. So the verifier calls it by
// that name with this ending, which no real name has.
inline constexpr Symbol hidden_ending = ".hidden";

struct VerificationType {
  // The first nine have the numbers of their tags in a stack map.
  enum Kind : std::uint8_t {
    top,  // It may be anything, and so cannot be used.
    integer,
    float32,
    float64,
    int64,
    null,
    uninitialized_this,  // `this` in a constructor, until that has called another.
    object,
    uninitialized,  // What `new` has made, until its constructor is called.
    second_half     // Of a long or a double.
  };

  static VerificationType named(Symbol class_name) { return {object, 0, class_name}; }
  static VerificationType described(Symbol field_descriptor);

  bool is_wide() const { return kind == int64 || kind == float64; }
  bool is_reference() const { return kind >= null && kind <= uninitialized; }
  bool is_array() const { return kind == object && name.starts_with('['); }
  VerificationType element() const { return described(name.substr(1)); }
  bool operator==(const VerificationType&) const = default;

  // Any object passes for an interface, since each call of an interface's method tests its receiver.
  bool is_assignable_to(const VerificationType& wanted, ClassHierarchy& classes) const;

  std::string text() const;

  Kind kind = top;
  std::uint16_t bci = 0;  // Of the `new` that has made an uninitialized object.
  Symbol name{};          // Of an object's class, which for an array is its descriptor.
};

}  // namespace jvm
