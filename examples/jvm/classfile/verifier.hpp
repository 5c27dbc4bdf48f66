// The verifier proves that no bytecode of a class can use a value as what it is not. The interpreter and the
// collector count on that: they take every operand on trust.
#pragma once

#include "classfile/verification_type.hpp"

namespace jvm {

// By the method's stack map, as section 4.10.1 of the JVM specification has it. It needs no VM.
// Throws VerifyError or ClassFormatError.
void verify_method(const ClassFile& file, const Method& method, ClassHierarchy& classes);

// class_verification.cpp: verifies a class if java would. A collection point.
void verify_class(Klass& klass);

}  // namespace jvm
