#include "compiler/code_generator.hpp"

namespace jvm::compiler {

namespace Inst = x86::Inst;

static x86::Gp sized(const x86::Gp& reg, bool is_wide) { return is_wide ? x86::Gp(reg.r64()) : reg.r32(); }

void CodeGenerator::node_code(const Node& node) {
  switch (node.kind) {
    case Kind::parameter: _is_stale[node.index] = true; return;
    case Kind::arithmetic: return arithmetic_code(node);
    case Kind::special: return special_code(node);
    case Kind::test: return test_code(node);
    case Kind::read:
    case Kind::load: return load_code(node);
    case Kind::store: return store_code(node);
    case Kind::compare_and_exchange: return exchange_code(node);
    case Kind::fence: lock().add(x86::dword_ptr(rsp, -64), 0); return;  // This is quicker than mfence.
    case Kind::guard: return jump_if(node, false, deoptimization(node));
    case Kind::new_instance: return new_instance_code(node);
    case Kind::new_array: return new_array_code(node);
    case Kind::class_of: return class_code(node);
    case Kind::find_in_itable: return itable_code(node);
    case Kind::thread: mov(target_of(node), thread); return define(node, target_of(node));

    // The read faults when a safepoint is wanted, and the handler sends the thread to the slow path.
    case Kind::poll: {
      const Label resume = newLabel();
      mov(rax, global(layout.polling_page));
      _faults.emplace_back(offset(), slow_path(node, Stop::poll, resume));
      test(x86::dword_ptr(rax), eax);
      bind(resume);
      return;
    }
    default: assert(node.kind == Kind::keep_alive);
  }
}

// ---- Arithmetic ----

void CodeGenerator::arithmetic_code(const Node& node) {
  const Node* const a = node.inputs[0];
  const Gp target = target_of(node);
  const x86::Xmm float_target = float_target_of(node);
  const Op op = node.op;
  switch (op) {
      // clang-format off
    case Op::iadd: case Op::ladd: return binary_code(node, Inst::kIdAdd, op == Op::ladd, true);
    case Op::isub: case Op::lsub: return binary_code(node, Inst::kIdSub, op == Op::lsub, false);
    case Op::imul: case Op::lmul: return binary_code(node, Inst::kIdImul, op == Op::lmul, true);
    case Op::iand: case Op::land: return binary_code(node, Inst::kIdAnd, op == Op::land, true);
    case Op::ior: case Op::lor: return binary_code(node, Inst::kIdOr, op == Op::lor, true);
    case Op::ixor: case Op::lxor: return binary_code(node, Inst::kIdXor, op == Op::lxor, true);
    case Op::ishl: case Op::lshl: return shift_code(node, Inst::kIdShl, op == Op::lshl);
    case Op::ishr: case Op::lshr: return shift_code(node, Inst::kIdSar, op == Op::lshr);
    case Op::iushr: case Op::lushr: return shift_code(node, Inst::kIdShr, op == Op::lushr);
    case Op::idiv: case Op::ldiv: return division_code(node, op == Op::ldiv, rax);
    case Op::irem: case Op::lrem: return division_code(node, op == Op::lrem, rdx);
    case Op::fadd: return float_code(node, Inst::kIdAddss);
    case Op::dadd: return float_code(node, Inst::kIdAddsd);
    case Op::fsub: return float_code(node, Inst::kIdSubss);
    case Op::dsub: return float_code(node, Inst::kIdSubsd);
    case Op::fmul: return float_code(node, Inst::kIdMulss);
    case Op::dmul: return float_code(node, Inst::kIdMulsd);
    case Op::fdiv: return float_code(node, Inst::kIdDivss);
    case Op::ddiv: return float_code(node, Inst::kIdDivsd);
    case Op::f2i: case Op::f2l: return truncation_code(node, false, op == Op::f2l);
    case Op::d2i: case Op::d2l: return truncation_code(node, true, op == Op::d2l);
    case Op::i2l: movsxd(target, general(a, rax).r32()); return define(node, target);
    case Op::i2b: movsx(target.r32(), general(a, rax).r8()); return define(node, target);
    case Op::i2c: movzx(target.r32(), general(a, rax).r16()); return define(node, target);
    case Op::i2s: movsx(target.r32(), general(a, rax).r16()); return define(node, target);
    case Op::f2d: cvtss2sd(float_target, floating(a, float_target)); return define(node, float_target);
    case Op::d2f: cvtsd2ss(float_target, floating(a, float_target)); return define(node, float_target);
      // clang-format on

    case Op::ineg:
    case Op::lneg:
      copy_to(target, a);
      neg(sized(target, op == Op::lneg));
      return define(node, target);
    case Op::fneg:
    case Op::dneg:
      copy_to(float_target, a);
      set(rax, op == Op::dneg ? INT64_MIN : int64_t{1} << 31);
      movq(xmm1, rax);
      xorps(float_target, xmm1);
      return define(node, float_target);

    // The conversion keeps the rest of its target, and would wait for that.
    case Op::i2f:
    case Op::i2d:
    case Op::l2f:
    case Op::l2d: {
      const Gp source = sized(general(a, rax), op >= Op::l2f);
      xorps(float_target, float_target);
      op == Op::i2f || op == Op::l2f ? cvtsi2ss(float_target, source) : cvtsi2sd(float_target, source);
      return define(node, float_target);
    }
    default: return comparison_code(node);
  }
}

void CodeGenerator::binary_code(const Node& node, Id id, bool is_wide, bool commutes) {
  const Node *a = node.inputs[0], *b = node.inputs[1];
  const auto is_in_target = [&](const Node* value) { return is_in_general(value) && value->reg == node.reg; };
  if (commutes && (is_in_target(b) || a->is_constant())) std::swap(a, b);
  const Gp target = sized(is_in_target(b) && a != b ? Gp(rax) : target_of(node), is_wide);

  if (id == Inst::kIdAdd && is_immediate(b, is_wide) && is_in_general(a)) {
    lea(target, x86::ptr(x86::gpq(a->reg), static_cast<int32_t>(b->number)));
  } else {
    const asmjit::Operand second = operand(b, is_wide, rcx);
    copy_to(target, a);
    emit(id, target, second);
  }
  define(node, target);
}

// The processor uses as many bits of the distance as Java does.
void CodeGenerator::shift_code(const Node& node, Id id, bool is_wide) {
  const Node* const distance = node.inputs[1];
  const Gp target = sized(target_of(node), is_wide);
  if (distance->kind != Kind::constant) copy_to(rcx, distance);
  copy_to(target, node.inputs[0]);
  distance->kind == Kind::constant ? emit(id, target, distance->number & (is_wide ? 63 : 31))
                                   : emit(id, target, x86::cl);
  define(node, target);
}

// The processor traps on the least value divided by -1.
void CodeGenerator::division_code(const Node& node, bool is_wide, const Gp& result) {
  const Label by_minus_one = newLabel(), done = newLabel();
  const Gp divisor = sized(general(node.inputs[1], rcx), is_wide), low = sized(rax, is_wide),
           high = sized(rdx, is_wide);
  copy_to(rax, node.inputs[0]);
  cmp(divisor, -1);
  je(by_minus_one);
  is_wide ? cqo(rdx, rax) : cdq(edx, eax);
  idiv(high, low, divisor);
  bind(done);
  define(node, result);
  _rare_code.emplace_back([=, this] {
    bind(by_minus_one);
    neg(low);
    xor_(edx, edx);
    jmp(done);
  });
}

void CodeGenerator::float_code(const Node& node, Id id) {
  const x86::Xmm second = floating(node.inputs[1], xmm1);
  const x86::Xmm target =
      second == float_target_of(node) && node.inputs[0] != node.inputs[1] ? xmm0 : float_target_of(node);
  copy_to(target, node.inputs[0]);
  emit(id, target, second);
  define(node, target);
}

// The processor gives the least value for all that does not fit. Java wants zero for NaN, and the greatest
// value for a number that is too large.
void CodeGenerator::truncation_code(const Node& node, bool from_double, bool is_wide) {
  const Label is_least = newLabel(), done = newLabel();
  const x86::Xmm source = floating(node.inputs[0], xmm0);
  const Gp result = sized(rax, is_wide);
  from_double ? cvttsd2si(result, source) : cvttss2si(result, source);
  cmp(result, 1);
  jo(is_least);
  bind(done);
  define(node, rax);
  _rare_code.emplace_back([=, this] {
    bind(is_least);
    lea(rcx, x86::ptr(rax, -1));
    xor_(edx, edx);
    xorps(xmm1, xmm1);
    from_double ? ucomisd(source, xmm1) : ucomiss(source, xmm1);
    cmova(rax, rcx);
    cmovp(rax, rdx);
    jmp(done);
  });
}

// -1, 0 or 1. To the processor NaN is below anything, so fcmpg is fcmpl the other way round.
void CodeGenerator::comparison_code(const Node& node) {
  const Op op = node.op;
  const bool is_swapped = op == Op::fcmpg || op == Op::dcmpg;
  Node test{{.kind = Kind::test,
             .test = op == Op::lcmp    ? Test::int64
                     : op <= Op::fcmpg ? Test::float32
                                       : Test::float64}};
  test.inputs = {node.inputs[is_swapped ? 1 : 0], node.inputs[is_swapped ? 0 : 1]};
  test.relation = Relation::gt;
  const x86::CondCode is_greater = compare(test);
  emit(Inst::setccFromCond(is_greater), x86::al);
  op == Op::lcmp ? setl(x86::cl) : setb(x86::cl);
  sub(x86::al, x86::cl);
  if (is_swapped) neg(x86::al);
  movsx(eax, x86::al);
  define(node, rax);
}

void CodeGenerator::special_code(const Node& node) {
  constexpr int round_down = 9, round_up = 10;
  const Node* const a = node.inputs[0];
  const auto what = static_cast<Special>(node.number);
  if (what <= Special::ceiling) {
    const x86::Xmm target = float_target_of(node);
    copy_to(target, a);
    what == Special::square_root ? sqrtsd(target, target)
                                 : roundsd(target, target, what == Special::floor ? round_down : round_up);
    return define(node, target);
  }
  if (what >= Special::bit_count) {
    emit(what == Special::bit_count       ? Inst::kIdPopcnt
         : what == Special::leading_zeros ? Inst::kIdLzcnt
                                          : Inst::kIdTzcnt,
         target_of(node), general(a, rax));
    return define(node, target_of(node));
  }
  const Gp b = general(node.inputs[1], rcx);
  copy_to(rax, a);
  if (what == Special::multiply_high) {
    imul(rdx, rax, b);
    return define(node, rdx);
  }
  cmp(eax, b.r32());
  what == Special::minimum ? cmovg(eax, b.r32()) : cmovl(eax, b.r32());
  define(node, rax);
}

// ---- Conditions ----

// For numbers.
// Returns the code under which the condition holds, but that floats are equal only without parity.
x86::CondCode CodeGenerator::compare(const Node& node) {
  using enum x86::CondCode;
  static constexpr x86::CondCode of_integers[] = {kE, kNE, kL, kGE, kG, kLE, kB, kAE};
  static constexpr x86::CondCode of_floats[] = {kE, kNE, kB, kAE, kA, kBE};
  const Node *const a = node.inputs[0], *const b = node.inputs[1];
  if (node.test >= Test::float32) {
    const x86::Xmm first = floating(a, xmm0), second = floating(b, xmm1);
    node.test == Test::float64 ? ucomisd(first, second) : ucomiss(first, second);
    return of_floats[static_cast<int>(node.relation)];
  }
  const bool is_wide = node.test == Test::int64;
  const asmjit::Operand second = operand(b, is_wide, rcx);
  const asmjit::Operand first =
      second.isMem() || a->is_constant() ? sized(general(a, rax), is_wide) : operand(a, is_wide, rax);
  if (first.isReg() && b->kind == Kind::constant && b->number == 0) {
    emit(Inst::kIdTest, first, first);
  } else {
    emit(Inst::kIdCmp, first, second);
  }
  return of_integers[static_cast<int>(node.relation)];
}

// Jumps if the node's condition is as wanted, and otherwise goes on.
void CodeGenerator::jump_if(const Node& node, bool wanted, const Label& target) {
  const bool jumps_if_equal = (node.relation == Relation::eq) == wanted;
  if (node.test == Test::never_overridden) {
    set(rax, node.inputs[1]->number);
    cmp(at(rax, Offsets::is_overridden, 1), 0);
    jumps_if_equal ? je(target) : jne(target);
    return;
  }
  if (node.test <= Test::int64 || (node.test <= Test::float64 && node.relation > Relation::ne)) {
    const x86::CondCode code = compare(node);
    emit(Inst::jccFromCond(wanted ? code : x86::negateCond(code)), target);
    return;
  }

  const Label next = newLabel();
  const Label yes = jumps_if_equal ? target : next, no = jumps_if_equal ? next : target;
  if (node.test <= Test::float64) {
    compare(node);
    jp(no);
  } else {
    type_test_code(node, yes, no);
  }
  jumps_if_equal ? je(target) : jne(target);
  bind(next);
}

void CodeGenerator::test_code(const Node& node) {
  if (node.test <= Test::int64) {
    emit(Inst::setccFromCond(compare(node)), x86::al);
    movzx(eax, x86::al);
    return define(node, rax);
  }
  const Label is_false = newLabel(), done = newLabel();
  jump_if(node, false, is_false);
  mov(eax, 1);
  short_().jmp(done);
  bind(is_false);
  xor_(eax, eax);
  bind(done);
  define(node, rax);
}

// Jumps to one of the labels, or else goes on with the zero flag set for yes. A class has its superclasses in
// a row, so one look at the wanted class's depth tells whether that is among them.
void CodeGenerator::type_test_code(const Node& node, const Label& yes, const Label& no) {
  const Gp object = general(node.inputs[0], rax);
  test(object, object);
  jz(node.test == Test::castable ? yes : no);

  const Node* const wanted = node.inputs[1];
  const Klass* const klass = wanted->kind == Kind::constant ? from_slot<Klass*>(wanted->number) : nullptr;
  if (klass == nullptr || !klass->is_instance_class() || klass->super == nullptr ||
      klass->has(Access::is_interface)) {
    copy_to(rcx, wanted);
    if (object != rax) mov(rax, object);
    call(global(&stubs.is_instance));
    return;
  }
  const auto word = static_cast<int32_t>(klass->instance().header());
  if (klass->has(Access::is_final)) {
    cmp(at(object, 0, 4), word);
    return;
  }
  size_t depth = 0;
  for (const Klass* super = klass->super; super != nullptr; super = super->super) depth++;
  mov(eax, at(object, 0, 4));
  if (!klass->has(Access::is_abstract)) {
    cmp(eax, word);
    je(yes);
  }
  test(x86::al, 7);
  jnz(no);
  mov(rax, class_entry());
  cmp(at(rax, Offsets::depth), depth);
  jb(no);
  mov(rax, at(rax, Offsets::superclasses));
  set(rcx, wanted->number);
  cmp(rcx, at(rax, depth * 8));
}

// ---- Classes ----

void CodeGenerator::class_code(const Node& node) {
  const Label is_array = newLabel(), has_number = newLabel();
  const Gp object = general(node.inputs[0], rcx);
  may_fault(node);
  mov(eax, at(object, 0, 4));
  test(x86::al, 7);
  jnz(is_array);
  bind(has_number);
  mov(target_of(node), class_entry());
  define(node, target_of(node));
  _rare_code.emplace_back([=, this] {
    bind(is_array);
    mov(rax, object);
    call(global(&stubs.class_number_of_array));
    jmp(has_number);
  });
}

void CodeGenerator::itable_code(const Node& node) {
  const Method& method = *from_slot<Method*>(node.number);
  copy_to(rax, node.inputs[0]);
  set(rcx, reinterpret_cast<int64_t>(method.holder));
  scan_itable(deoptimization(node));
  mov(rax, at(rax, -8UL));
  mov(rax, at(rax, method.table_index * 8));
  test(rax, rax);
  jz(deoptimization(node));
  define(node, rax);
}

// ---- Memory ----

// It may use rcx and rdx.
x86::Mem CodeGenerator::address_of(const Node& access) {
  const Node *const base = access.inputs[0], *const index = access.inputs[1];
  const unsigned shift = shift_of(access.type), bytes = 1U << shift;
  const bool is_fixed = index->kind == Kind::constant;
  const int64_t from_index = !is_fixed           ? 0
                             : access.is_element ? int64_t{static_cast<int32_t>(index->number)} << shift
                                                 : index->number;
  const auto offset = static_cast<int64_t>(static_cast<Slot>(access.number) + static_cast<Slot>(from_index));
  if (is_fixed && base->kind == Kind::constant) {
    set(rdx, static_cast<int64_t>(static_cast<Slot>(base->number) + static_cast<Slot>(offset)));
    return at(rdx, 0, bytes);
  }
  const Gp start = general(base, rdx);
  if (is_fixed && std::in_range<int32_t>(offset)) return at(start, offset, bytes);
  if (!access.is_element)
    return x86::ptr(start, general(index, rcx), 0, static_cast<int32_t>(access.number), bytes);
  emit(Inst::kIdMov, ecx, operand(index, false, rcx));
  return x86::ptr(start, rcx, shift, static_cast<int32_t>(access.number), bytes);
}

void CodeGenerator::load_code(const Node& node) {
  const x86::Mem source = address_of(node);
  may_fault(node);
  if (node.reg >= first_float_register && node.type >= Type::int32) {
    node.type == Type::int32 ? movd(float_target_of(node), source) : movq(float_target_of(node), source);
    return define(node, float_target_of(node));
  }
  const bool is_signed = node.type == Type::int8 || node.type == Type::int16;
  emit(node.type >= Type::int32 ? Inst::kIdMov
       : is_signed              ? Inst::kIdMovsx
                                : Inst::kIdMovzx,
       sized(target_of(node), node.type > Type::int32), source);
  define(node, target_of(node));
}

void CodeGenerator::store_code(const Node& node) {
  const Node* value = node.inputs[2];
  const x86::Mem target = address_of(node);

  // The instruction that may fault has to be the only one that copy_to writes.
  const Node in_rax = stand_in_for(rax);
  const bool is_ready = is_immediate(value, target.size() == 8) || is_in_general(value) ||
                        (is_in_register(value) && target.size() >= 4);
  if (!is_ready) copy_to(rax, value);
  may_fault(node);
  copy_to(target, is_ready ? value : &in_rax, rax);
  if (node.type == Type::reference && value->kind != Kind::constant) barrier_code(node, value);
}

void CodeGenerator::exchange_code(const Node& node) {
  lea(rdx, address_of(node));
  const bool is_wide = node.type != Type::int32;
  const Gp value = sized(general(node.inputs[3], rcx), is_wide);
  copy_to(rax, node.inputs[2]);
  may_fault(node);
  lock().cmpxchg(at(rdx, 0, is_wide ? 8 : 4), value, sized(rax, is_wide));
  if (node.type == Type::reference) barrier_code(node, node.inputs[3]);
  define(node, rax);
}

// A store into a young object needs no more than this test.
void CodeGenerator::barrier_code(const Node& access, const Node* value) {
  const Label is_not_young = newLabel(), done = newLabel();
  copy_to(rcx, access.inputs[0]);
  sub(rcx, global(&layout.young->start));
  cmp(rcx, global(&layout.young->size));
  jae(is_not_young);
  bind(done);
  _rare_code.emplace_back([=, this, &access] {
    const bool has_result = access.kind == Kind::compare_and_exchange;
    bind(is_not_young);
    if (has_result) mov(slot(_graph.frame_size), rax);
    lea(rdx, address_of(access));
    copy_to(rax, value);
    call(global(&stubs.barrier));
    if (has_result) mov(rax, slot(_graph.frame_size));
    jmp(done);
  });
}

// ---- Allocation ----

void CodeGenerator::new_instance_code(const Node& node) {
  constexpr size_t most_inline_bytes = 512;
  const minispot::Type type = from_slot<Klass*>(node.number)->instance();
  const size_t bytes = type.words() * 8;
  const Label is_slow = newLabel(), done = newLabel();
  if (bytes > most_inline_bytes) {
    jmp(is_slow);
  } else {
    mov(rax, thread_word(layout.allocation_top));
    lea(rcx, at(rax, bytes));
    cmp(rcx, thread_word(layout.allocation_end));
    ja(is_slow);
    mov(thread_word(layout.allocation_top), rcx);
    prefetchw(at(rcx, prefetch_distance));
    if (bytes > 8) xorps(xmm0, xmm0);
    for (size_t end = bytes; end > 8; end -= 16) movups(at(rax, end - 16, 16), xmm0);
    mov(at(rax, 0), type.header());
  }
  bind(done);
  _rare_code.emplace_back([=, this, &node, exit = slow_path(node, Stop::new_instance, done)] {
    bind(is_slow);
    set(rcx, node.number);
    jmp(exit);
  });
  define(node, rax);
}

void CodeGenerator::new_array_code(const Node& node) {
  constexpr int most_inline_bytes = 2048;
  const Klass& klass = *from_slot<Klass*>(node.number);
  const Primitive* const number = klass.element->primitive;
  const int shift = number != nullptr ? std::countr_zero(number->bytes) : 3;
  const Label is_slow = newLabel(), done = newLabel();
  copy_to(rcx, node.inputs[0]);
  cmp(ecx, most_inline_bytes >> shift);
  ja(is_slow);
  shift > 0 ? shl(ecx, shift) : mov(ecx, ecx);
  set(rdx, static_cast<int64_t>(number != nullptr ? klass.array_type(0).header()
                                                  : static_cast<uint32_t>(klass.instance().header()) / 8));
  call(global(number != nullptr ? &stubs.new_array_of_numbers : &stubs.new_array_of_references));
  test(rax, rax);
  jz(is_slow);
  bind(done);
  _rare_code.emplace_back([=, this, &node, exit = slow_path(node, Stop::new_array, done)] {
    bind(is_slow);
    copy_to(rcx, node.inputs[0]);
    jmp(exit);
  });
  define(node, rax);
}

}  // namespace jvm::compiler
