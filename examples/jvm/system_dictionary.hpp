// All classes by name. There is one class loader. Nothing here is a collection point.
#pragma once

#include <mutex>

#include "class_path.hpp"
#include "klass.hpp"

namespace jvm {

// Guards the classes, their code and the interned strings. No collection point may be passed under it, and
// so a collection may read all of those without it.
extern std::recursive_mutex dictionary_lock;

void set_class_path(std::vector<ClassPathEntry> entries, bool log_loading);

Klass* find_class(Symbol name);  // Null if no entry of the class path has it.
Klass& load_class(Symbol name);  // Throws NoClassDefFoundError instead.
Klass& define_class(ClassFile file);
Klass& array_of(Klass& element);
Klass& primitive_class(char letter);

// A primitive array is a byte array, whose tag gives its class.
inline std::uint8_t array_tag(const Primitive& element) { return static_cast<std::uint8_t>(element.letter); }

// Shows the static fields and mirrors.
void classes_do(minispot::RootVisitor& visitor);

}  // namespace jvm
