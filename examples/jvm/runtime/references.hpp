// Weak, soft and phantom references, and finalizers.
//
// The collector does the work: it clears a Reference, and links it into the *pending list* (see lay_out in
// oops/klass.cpp). The JDK's thread "Reference Handler" takes the list, and puts each on its queue. A
// finalizer is no more than a Reference of a fourth kind, whose referent the collector keeps.
#pragma once

#include "classfile/java_classes.hpp"

namespace jvm {

namespace java_lang_ref_Reference {
inline constinit const JavaField<> referent{"java/lang/ref/Reference", "referent"};
}

// For an object whose class has a finalizer, once Object's constructor has run on it. A collection point.
void register_finalizer(const Ref& object);

// A collection calls this, while all threads are stopped, if the pending list is not empty.
void note_pending_references();

bool has_pending_references();
void wait_for_pending_references();
Local take_pending_references();

}  // namespace jvm
