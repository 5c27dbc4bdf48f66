// Walks the code tree. A call in tail position goes round the loop again, and any other uses the C++ stack.

#include "scheme.hpp"

namespace scheme {

namespace {

// Each thread's operands: one root range, however many calls are under way. It never reallocates, so a
// primitive's arguments stay in place while it calls back into Scheme.
struct OperandStack {
  static constexpr std::size_t capacity = 1 << 20;

  OperandStack() { slots.reserve(capacity); }

  std::vector<Ref> slots;
  minispot::RootRange roots{slots};
};

// The operator and operands of one call, on the stack for as long as this lives.
class Call {
 public:
  Call() = default;
  ~Call() { _slots.resize(_base); }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  void push(Ref value) {
    if (_slots.size() == OperandStack::capacity) throw Error("too many arguments are waiting");
    _slots.push_back(value);
  }

  const Ref& procedure() const { return _slots[_base]; }
  Arguments arguments() const { return Arguments(_slots).subspan(_base + 1); }

 private:
  static std::vector<Ref>& operand_stack() {
    thread_local OperandStack stack;
    return stack.slots;
  }

  std::vector<Ref>& _slots = operand_stack();
  const std::size_t _base = _slots.size();
};

std::size_t number_at(Ref code, std::size_t slot) {
  return static_cast<std::size_t>(code.load(slot).as_integer());
}

[[noreturn]] void wrong_count(const std::string& who, std::size_t count) {
  throw Error("wrong number of arguments for " + who + ": " + std::to_string(count));
}

Ref call_primitive(const Call& call) {
  const Primitive& primitive =
      *expect(call.procedure(), primitive_tag, "a procedure").read<const Primitive*>();
  const std::size_t count = call.arguments().size();
  if (count < primitive.min_arguments || count > primitive.max_arguments) wrong_count(primitive.name, count);
  return primitive.function(call.arguments());
}

// Makes the frame for a call of a closure.
Ref bind_arguments(const Call& call) {
  const Arguments arguments = call.arguments();
  const Value lambda = call.procedure().load(0);
  const std::size_t required = number_at(lambda, 1);
  const bool takes_more = lambda.load(2) == true_value;
  if (arguments.size() < required || (arguments.size() > required && !takes_more)) {
    wrong_count("a procedure that takes " + std::to_string(required), arguments.size());
  }

  Value frame = minispot::allocate(Type::array(frame_tag, number_at(lambda, 3)), call.procedure().load(1));
  for (std::size_t i = 0; i < required; i++) frame.store(1 + i, arguments[i]);
  if (takes_more) {
    Value more = nil;
    for (std::size_t i = arguments.size(); i > required; i--) more = cons(arguments[i - 1], more);
    frame.store(1 + required, more);
  }
  return frame;
}

// Where a variable is: a slot of a frame, or of a symbol.
struct Place {
  Place(Ref variable, Ref frame) {
    if (variable.tag() == global_code) {
      holder = symbol = variable.load(0);
      return;
    }
    for (std::size_t depth = number_at(variable, 0); depth > 0; depth--) frame = frame.load(0);
    holder = frame;
    slot = number_at(variable, 1);
    symbol = variable.load(2);
  }

  Ref get() const {
    const Ref value = holder.load_acquire(slot);
    if (value.is_null()) fail("unbound variable", symbol);
    return value;
  }

  Ref holder;
  std::size_t slot = 1;
  Ref symbol;
};

Ref assign(const Value& code, const Value& frame) {
  const Ref value = evaluate(code.load(1), frame);
  const Place place(code.load(0), frame);
  if (code.tag() == set_code) place.get();
  place.holder.store_release(place.slot, value);
  return unspecified;
}

}  // namespace

Ref evaluate(Ref first_code, Ref first_frame) {
  minispot::check_stack();
  Value code = first_code;
  Value frame = first_frame;
  for (;;) {
    switch (code.tag()) {
      case constant_code: return code.load(0);
      case local_code:
      case global_code: return Place(code, frame).get();
      case set_code:
      case define_code: return assign(code, frame);
      case lambda_code: return make(closure_tag, code, frame);
      case if_code: code = code.load(evaluate(code.load(0), frame) != false_value ? 1 : 2); break;
      case or_code:
        if (const Ref first = evaluate(code.load(0), frame); first != false_value) return first;
        code = code.load(1);
        break;
      case sequence_code:
        for (std::size_t i = 0; i + 1 < code.slot_count(); i++) evaluate(code.load(i), frame);
        code = code.load(code.slot_count() - 1);
        break;
      default: {
        minispot::poll();  // Every loop passes here.
        Call call;
        for (std::size_t i = 0; i < code.slot_count(); i++) call.push(evaluate(code.load(i), frame));
        if (!is(call.procedure(), closure_tag)) return call_primitive(call);
        frame = bind_arguments(call);
        code = call.procedure().load(0).load(0);
      }
    }
  }
}

Value apply(const Value& procedure, const Value& arguments) {
  minispot::check_stack();
  Call call;
  call.push(procedure);
  for (Value rest = arguments; rest != nil; rest = cdr(rest)) call.push(car(rest));
  if (!is(procedure, closure_tag)) return call_primitive(call);
  const Ref frame = bind_arguments(call);
  return evaluate(procedure.load(0).load(0), frame);
}

}  // namespace scheme
