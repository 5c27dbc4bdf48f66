// From the name of a class to its Klass. A name means something only together with a class loader.
// All of these are collection points, and may run a loader's Java code.
#pragma once

#include "classfile/class_loader_data.hpp"

namespace jvm {

// The name may be that of an array. The boot loader gives null for a class that it lacks.
// Any other loader throws.
Klass* find_class(Symbol name, ClassLoaderData& loader);

// The same, but a class that is missing is a NoClassDefFoundError.
Klass& load_class(Symbol name, ClassLoaderData& loader);

// The class for a type in one of the descriptors of `user`.
Klass& class_for_type(Symbol type, Klass& user);
std::vector<Klass*> classes_for_parameters(Symbol method_descriptor, Klass& user);

struct ClassDefinition {
  Symbol name;  // Empty to take whichever name the bytes have.
  std::string_view bytes;
  ClassLoaderData& loader;
  Local protection_domain{};
  std::string source{};        // For the log.
  bool is_hidden = false;      // No loader knows such a class by its name. Each lambda has one.
  bool dies_alone = false;     // A hidden class need not last as long as its loader.
  Klass* nest_host = nullptr;  // A hidden class may join a nest.
};

// Returns the mirror, which may be all that keeps the class alive.
Local define_class(const ClassDefinition& definition);

}  // namespace jvm
