// The code that all compiled methods share.
// A stub changes only rax, rcx, rdx and the flags, unless it says so.

#include "compiler/assembler.hpp"

namespace jvm::compiler {

Stubs stubs;

namespace {

class StubGenerator : Assembler {
 public:
  void generate() {
    entries_and_exits();
    call_native();
    slow_path();
    barrier();
    class_number_of_array();
    is_instance();
    new_array(stubs.new_array_of_references, true);
    new_array(stubs.new_array_of_numbers, false);

    const std::byte* const start =
        make_blob("stubs").release()->publish();  // They last as long as the process.
    for (const auto& [stub, position] : _starts) {
      const std::byte* const address = start + position;
      std::memcpy(stub, static_cast<const void*>(&address), sizeof address);
    }
  }

 private:
  static constexpr x86::Gpq kept_by_c[] = {x86::rbx, x86::rbp, x86::r12, x86::r13, x86::r14, x86::r15};
  static constexpr int thread_words_bytes = 24;

  void start(auto& stub) {
    align(asmjit::AlignMode::kCode, 16);
    _starts.emplace_back(static_cast<void*>(&stub), offset());
  }

  void call_c(auto* function) {
    set(rax, reinterpret_cast<int64_t>(function));
    call(rax);
  }

  // Leaves the native stack aligned as a call of C needs it.
  void come_from_c() {
    for (const x86::Gpq& kept : kept_by_c) push(kept);
    push(at(x86::rdi, Offsets::slot_limit));
    push(at(x86::rdi, Offsets::frame_limit));
    push(x86::rdi);
    mov(frame, x86::rsi);
    mov(slots, rdx);
    set(globals, reinterpret_cast<int64_t>(&stubs));
  }

  // Makes `frame` the thread's top, and returns a Handover of that kind with rax.
  void hand_over(Handover::Kind kind) {
    mov(rcx, thread);
    mov(at(rcx, Offsets::top), frame);
    mov(edx, kind);
    jmp(_leave);
  }

  void entries_and_exits() {
    start(stubs.enter);
    come_from_c();
    call(rcx);
    hand_over(Handover::returned);

    start(stubs.resume);
    come_from_c();
    mov(rax, x86::r8);
    jmp(rcx);

    // This is the code of every method that is not compiled. The caller's Stop has the return address too.
    start(stubs.call_interpreter);
    pop(rcx);
    sub(frame, sizeof(Frame));
    hand_over(Handover::calls);

    // A method jumps here, with its return address taken, in place of starting.
    start(stubs.overflow);
    sub(frame, sizeof(Frame));
    hand_over(Handover::overflowed);

    bind(_leave);
    add(rsp, thread_words_bytes);
    for (int i = std::ssize(kept_by_c); i-- > 0;) pop(kept_by_c[i]);
    ret();
  }

  // This is the code of a native method.
  void call_native() {
    start(stubs.call_native);
    pop(x86::rbx);
    mov(x86::rdi, thread);
    mov(x86::rsi, frame);
    mov(rdx, slots);
    mov(rcx, rax);
    call_c(runtime::call_native);
    test(edx, edx);
    jnz(_leave);
    push(x86::rbx);
    ret();
  }

  // Register r goes to word r from the base.
  void move_registers(const x86::Gp& base, bool saves) {
    for (const int reg : general_registers)
      saves ? mov(at(base, reg * 8UL), x86::gpq(reg)) : mov(x86::gpq(reg), at(base, reg * 8UL));
    for (const int reg : float_registers) {
      const x86::Xmm xmm = x86::xmm(reg - first_float_register);
      saves ? movq(at(base, reg * 8UL), xmm) : movq(xmm, at(base, reg * 8UL));
    }
  }

  // Code jumps here with a Stop in rax, and any operand in rcx. It goes on where the Stop resumes, with any
  // result in rax.
  // Its registers lie among its slots meanwhile, where the collector and deoptimize_top find them.
  void slow_path() {
    start(stubs.slow_path);
    movzx(edx, at(rax, offsetof(Stop, marker.b), 2));
    lea(rdx, x86::ptr(slots, rdx, 3));
    move_registers(rdx, true);
    mov(x86::rbx, rdx);
    mov(x86::rbp, rax);

    movzx(edx, at(rax, offsetof(Stop, resume.c), 2));
    imul(edx, edx, sizeof(Frame));
    add(rdx, frame);
    mov(at(rdx, offsetof(Frame, instruction)), rax);
    mov(at(rdx, offsetof(Frame, slots)), slots);
    mov(x86::rdi, thread);
    mov(at(x86::rdi, Offsets::top), rdx);
    mov(x86::rsi, rcx);
    call_c(runtime::slow_path);
    test(edx, edx);
    jnz(_leave);

    mov(rcx, at(x86::rbp, offsetof(Stop, resume.number)));
    mov(rdx, x86::rbx);
    move_registers(rdx, false);
    jmp(rcx);
  }

  // The rest of the store barrier, for an object that is not young. It takes the value in rax, and the slot
  // in rdx.
  void barrier() {
    constexpr int room = CompiledMethod::register_slots * 8 + 8;
    const Label done = newLabel(), is_full = newLabel();
    start(stubs.barrier);
    test(rax, rax);
    jz(done);
    sub(rax, global(&layout.old->start));
    cmp(rax, global(&layout.old->size));
    jb(done);
    mov(rax, thread_word(layout.barrier_top));
    cmp(rax, thread_word(layout.barrier_end));
    je(is_full);
    mov(at(rax, 0), rdx);
    add(rax, 8);
    mov(thread_word(layout.barrier_top), rax);
    bind(done);
    ret();

    bind(is_full);
    sub(rsp, room);
    move_registers(rsp, true);
    mov(x86::rdi, rdx);
    call_c(layout.remember_slot);
    move_registers(rsp, false);
    add(rsp, room);
    ret();
  }

  // Takes an array in rax, and gives 8 times the number of its class there. It keeps rcx.
  void class_number_of_array() {
    const Label has_references = newLabel(), is_long = newLabel(), done = newLabel();
    start(stubs.class_number_of_array);
    bind(_class_number_of_array);
    mov(edx, at(rax, 0, 4));
    test(x86::dl, 1);
    jz(has_references);
    movzx(eax, at(rax, 4, 1));
    jmp(done);

    bind(has_references);
    cmp(edx, -4);
    je(is_long);
    mov(eax, x86::dword_ptr(rax, rdx, 0, 4));
    jmp(done);

    bind(is_long);
    mov(eax, x86::dword_ptr(rax, -4));
    shr(eax, 8);
    and_(eax, (1 << 18) - 1);
    bind(done);
    shl(eax, 3);
    ret();
  }

  // Klass::is_subtype_of, for the class of the object in rax and the Klass in rcx.
  // It sets the zero flag if so.
  void is_instance() {
    const Label has_number = newLabel(), again = newLabel(), is_no_subclass = newLabel(),
                wants_array = newLabel();
    const Label yes = newLabel(), no = newLabel(), is_array = newLabel();
    start(stubs.is_instance);
    test(at(rax, 0, 1), 7);
    jnz(is_array);
    mov(eax, at(rax, 0, 4));
    bind(has_number);
    mov(rax, class_entry());

    bind(again);
    mov(rdx, at(rcx, Offsets::depth));
    cmp(rdx, at(rax, Offsets::depth));
    ja(is_no_subclass);
    shl(edx, 3);
    add(rdx, at(rax, Offsets::superclasses));
    cmp(rcx, at(rdx, 0));
    je(yes);

    bind(is_no_subclass);
    cmp(at(rcx, Offsets::element), 0);
    jne(wants_array);
    scan_itable(no);
    bind(yes);
    ret();

    bind(wants_array);
    mov(rcx, at(rcx, Offsets::element));
    mov(rax, at(rax, Offsets::element));
    test(rax, rax);
    jnz(again);
    bind(no);
    or_(eax, 1);
    ret();

    bind(is_array);
    call(_class_number_of_array);
    jmp(has_number);
  }

  // Takes the bytes of the elements in rcx. rdx has the header of an empty array of numbers, or else the
  // number of the class. Gives the array in rax, or null if the thread's buffer has no room.
  void new_array(const void*& stub, bool has_references) {
    const Label no_room = newLabel(), clear = newLabel(), is_clear = newLabel();
    const x86::Gpq end = x86::rbx;
    start(stub);
    push(end);
    mov(rax, thread_word(layout.allocation_top));
    lea(end, x86::ptr(rax, rcx, 0, has_references ? 16 : 15));
    and_(end, -8);
    cmp(end, thread_word(layout.allocation_end));
    ja(no_room);
    mov(thread_word(layout.allocation_top), end);
    prefetchw(at(end, prefetch_distance));
    if (has_references) {
      sub(end, 8);
      mov(at(end, 0), rdx);
      lea(rdx, at(rcx, 4));
    } else {
      lea(rdx, x86::ptr(rdx, rcx, 2));
    }

    // From the end, two words at a time. The last pair may take the header in, which is written after.
    xorps(xmm0, xmm0);
    lea(rcx, at(rax, 8));
    bind(clear);
    cmp(end, rcx);
    jbe(is_clear);
    sub(end, 16);
    movups(at(end, 0, 16), xmm0);
    jmp(clear);
    bind(is_clear);
    mov(at(rax, 0), rdx);
    pop(end);
    ret();

    bind(no_room);
    xor_(eax, eax);
    pop(end);
    ret();
  }

  const Label _leave = newLabel(), _class_number_of_array = newLabel();
  std::vector<std::pair<void*, size_t>> _starts;
};

}  // namespace

void generate_stubs() { StubGenerator().generate(); }

}  // namespace jvm::compiler
