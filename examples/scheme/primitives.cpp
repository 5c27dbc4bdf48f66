#include <chrono>
#include <cstdio>
#include <cstring>
#include <functional>
#include <memory>
#include <thread>

#include "scheme.hpp"

namespace scheme {

namespace {

std::int64_t integer(Ref value) {
  if (!value.is_integer()) fail("not an integer", value);
  return value.as_integer();
}

Ref size_value(std::size_t size) { return Ref::integer(static_cast<std::int64_t>(size)); }

std::size_t index(Ref value, std::size_t end) {
  if (static_cast<std::size_t>(integer(value)) >= end) fail("out of range", value);
  return static_cast<std::size_t>(value.as_integer());
}

std::size_t element(Arguments a) { return index(a[1], expect(a[0], vector_tag, "a vector").slot_count()); }

// Works in 128 bits, where no product of two integers overflows.
Ref fold(Arguments numbers, std::int64_t first, const auto& operation) {
  __extension__ __int128 result = first;
  for (const Ref number : numbers) {
    result = operation(result, integer(number));
    if (result < Ref::min_integer || result > Ref::max_integer) throw Error("integer overflow");
  }
  return Ref::integer(static_cast<std::int64_t>(result));
}

Ref subtract(Arguments a) {
  return a.size() == 1 ? fold(a, 0, std::minus()) : fold(a.subspan(1), integer(a[0]), std::minus());
}

Ref divide(Arguments a, const auto& operation) {
  if (integer(a[1]) == 0) throw Error("division by zero");
  return fold(a.subspan(1), integer(a[0]), operation);
}

Ref compare(Arguments a, const auto& holds) {
  bool all = true;
  for (std::size_t i = 1; i < a.size(); i++) all &= holds(integer(a[i - 1]), integer(a[i]));
  return boolean(all);
}

Ref store(Ref object, std::size_t slot, Ref value) {
  object.store_release(slot, value);
  return unspecified;
}

Ref make_vector(Arguments a) {
  const Ref vector = minispot::allocate(Type::array(vector_tag, index(a[0], SIZE_MAX / 2)));
  for (std::size_t i = 0; i < vector.slot_count(); i++) vector.store(i, a.size() > 1 ? a[1] : false_value);
  return vector;
}

Ref string_append(Arguments strings) {
  std::string text;
  for (const Ref string : strings) text += text_of(string);
  return make_string(text);
}

Ref substring(Arguments a) {
  const std::string text = text_of(a[0]);
  const std::size_t end = index(a[2], text.size() + 1);
  const std::size_t start = index(a[1], end + 1);
  return make_string(text.substr(start, end - start));
}

// A circular list would never end.
std::string whole_text(const Ref& value, bool write) {
  constexpr std::size_t limit = 16 << 20;
  if (is(value, string_tag)) return to_text(value, write, SIZE_MAX);
  std::string text = to_text(value, write, limit);
  if (text.size() > limit) fail("circular, or over 16 MiB in print", value);
  return text;
}

Ref print(const std::string& text) {
  const minispot::BlockingScope blocking;  // A full pipe can block a write.
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    throw Error(std::string("cannot write the output: ") + std::strerror(errno));
  }
  return unspecified;
}

Ref raise_error(Arguments a) {
  std::string message = to_text(a[0], false);
  for (const Ref irritant : a.subspan(1)) message += " " + to_text(irritant, true, 100);
  throw Error(message);
}

// (try thunk handler). A full heap and a full stack arrive as C++ exceptions too.
Ref try_call(Arguments a) {
  std::string message;
  try {
    return apply(a[0], nil);
  } catch (const std::exception& error) {
    message = error.what();
  }
  return apply(a[1], list(make_string(message)));
}

// (spawn thunk). The native thread is freed once no Scheme value refers to it.
Ref spawn(Arguments a) {
  using minispot::ManagedThread;
  Value thread = minispot::allocate(Type::record(thread_tag, 2, sizeof(void*)), a[0]);
  const auto body = [self = minispot::Global(thread)]() mutable {
    try {
      self.store(0, apply(self.load(0), nil));
    } catch (const minispot::OutOfMemoryError&) {
      self.store(1, true_value);  // There may be no room for a message.
    } catch (const std::exception& error) {
      self.store(1, true_value);
      self.store(1, make_string(error.what()));
    }
    self = Ref();
  };
  const auto native = std::make_shared<ManagedThread>(body);
  thread.write(native.get());
  minispot::Weak(thread, [native] {}).detach();
  return thread;
}

Ref join(Arguments a) {
  expect(a[0], thread_tag, "a thread").read<minispot::ManagedThread*>()->join();
  const Ref failure = a[0].load(1);
  if (failure.is_null()) return a[0].load(0);
  throw Error("the thread failed: " + (is(failure, string_tag) ? text_of(failure) : "out of memory"));
}

Ref sleep(Arguments a) {
  const std::chrono::milliseconds time(integer(a[0]));
  const minispot::BlockingScope blocking;
  std::this_thread::sleep_for(time);
  return unspecified;
}

Ref collect(Arguments) {
  minispot::collect();
  return size_value(minispot::heap_statistics().used);
}

constexpr std::size_t any = SIZE_MAX;

// clang-format off
constexpr Primitive primitives[] = {
    {"+",              0, any, [](Arguments a) { return fold(a, 0, std::plus()); }},
    {"*",              0, any, [](Arguments a) { return fold(a, 1, std::multiplies()); }},
    {"-",              1, any, subtract},
    {"quotient",       2, 2,   [](Arguments a) { return divide(a, std::divides()); }},
    {"remainder",      2, 2,   [](Arguments a) { return divide(a, std::modulus()); }},
    {"=",              2, any, [](Arguments a) { return compare(a, std::equal_to()); }},
    {"<",              2, any, [](Arguments a) { return compare(a, std::less()); }},
    {">",              2, any, [](Arguments a) { return compare(a, std::greater()); }},
    {"<=",             2, any, [](Arguments a) { return compare(a, std::less_equal()); }},
    {">=",             2, any, [](Arguments a) { return compare(a, std::greater_equal()); }},
    {"eq?",            2, 2,   [](Arguments a) { return boolean(a[0] == a[1]); }},
    {"eq-hash",        1, 1,   [](Arguments a) { return size_value(a[0].identity_hash()); }},
    {"not",            1, 1,   [](Arguments a) { return boolean(a[0] == false_value); }},
    {"null?",          1, 1,   [](Arguments a) { return boolean(a[0] == nil); }},
    {"number?",        1, 1,   [](Arguments a) { return boolean(a[0].is_integer()); }},
    {"pair?",          1, 1,   [](Arguments a) { return boolean(is(a[0], pair_tag)); }},
    {"symbol?",        1, 1,   [](Arguments a) { return boolean(is(a[0], symbol_tag)); }},
    {"string?",        1, 1,   [](Arguments a) { return boolean(is(a[0], string_tag)); }},
    {"vector?",        1, 1,   [](Arguments a) { return boolean(is(a[0], vector_tag)); }},
    {"procedure?",     1, 1,   [](Arguments a) { return boolean(is(a[0], closure_tag) || is(a[0], primitive_tag)); }},
    {"cons",           2, 2,   [](Arguments a) -> Ref { return cons(a[0], a[1]); }},
    {"car",            1, 1,   [](Arguments a) -> Ref { return car(a[0]); }},
    {"cdr",            1, 1,   [](Arguments a) -> Ref { return cdr(a[0]); }},
    {"set-car!",       2, 2,   [](Arguments a) { return store(expect(a[0], pair_tag, "a pair"), 0, a[1]); }},
    {"set-cdr!",       2, 2,   [](Arguments a) { return store(expect(a[0], pair_tag, "a pair"), 1, a[1]); }},
    {"length",         1, 1,   [](Arguments a) { return size_value(length(a[0])); }},
    {"reverse",        1, 1,   [](Arguments a) -> Ref { return reverse(a[0]); }},
    {"list->vector",   1, 1,   [](Arguments a) -> Ref { return list_to_array(vector_tag, a[0]); }},
    {"make-vector",    1, 2,   make_vector},
    {"vector-length",  1, 1,   [](Arguments a) { return size_value(expect(a[0], vector_tag, "a vector").slot_count()); }},
    {"vector-ref",     2, 2,   [](Arguments a) { return a[0].load_acquire(element(a)); }},
    {"vector-set!",    3, 3,   [](Arguments a) { return store(a[0], element(a), a[2]); }},
    {"vector-cas!",    4, 4,   [](Arguments a) { return boolean(a[0].compare_and_store(element(a), a[2], a[3])); }},
    {"string-length",  1, 1,   [](Arguments a) { return size_value(text_of(a[0]).size()); }},
    {"string=?",       2, 2,   [](Arguments a) { return boolean(text_of(a[0]) == text_of(a[1])); }},
    {"string-append",  0, any, string_append},
    {"substring",      3, 3,   substring},
    {"string->symbol", 1, 1,   [](Arguments a) -> Ref { return intern(text_of(a[0])); }},
    {"symbol->string", 1, 1,   [](Arguments a) { return expect(a[0], symbol_tag, "a symbol").load(0); }},
    {"number->string", 1, 1,   [](Arguments a) -> Ref { return make_string(std::to_string(integer(a[0]))); }},
    {"display",        1, 1,   [](Arguments a) { return print(whole_text(a[0], false)); }},
    {"write",          1, 1,   [](Arguments a) { return print(whole_text(a[0], true)); }},
    {"newline",        0, 0,   [](Arguments) { return print("\n"); }},
    {"apply",          2, 2,   [](Arguments a) -> Ref { return apply(a[0], a[1]); }},
    {"error",          1, any, raise_error},
    {"try",            2, 2,   try_call},
    {"spawn",          1, 1,   spawn},
    {"join",           1, 1,   join},
    {"sleep",          1, 1,   sleep},
    {"gc",             0, 0,   collect},
};
// clang-format on

}  // namespace

void define_primitives() {
  for (const Primitive& primitive : primitives) {
    const Value procedure = minispot::allocate(Type::record(primitive_tag, 0, sizeof(void*)));
    procedure.write(&primitive);
    intern(primitive.name).store(1, procedure);
  }
}

const char* const prelude = R"(
(define (list . items) items)
(define (vector . items) (list->vector items))
(define (cadr x) (car (cdr x)))
(define (cddr x) (cdr (cdr x)))
(define (caddr x) (car (cddr x)))
(define (zero? n) (= n 0))
(define (abs n) (if (< n 0) (- n) n))
(define (modulo a b) (remainder (+ (remainder a b) b) b))
(define (fold f result items) (if (null? items) result (fold f (f (car items) result) (cdr items))))
(define (for-each f items) (unless (null? items) (f (car items)) (for-each f (cdr items))))
(define (map f items) (reverse (fold (lambda (x rest) (cons (f x) rest)) '() items)))
(define (filter keep? items) (reverse (fold (lambda (x rest) (if (keep? x) (cons x rest) rest)) '() items)))
(define (append a b) (fold cons b (reverse a)))
(define (iota n) (let loop ((i (- n 1)) (items '())) (if (< i 0) items (loop (- i 1) (cons i items)))))
(define (vector->list v) (map (lambda (i) (vector-ref v i)) (iota (vector-length v))))
(define (equal? a b)
  (cond ((and (pair? a) (pair? b)) (and (equal? (car a) (car b)) (equal? (cdr a) (cdr b))))
        ((and (string? a) (string? b)) (string=? a b))
        ((and (vector? a) (vector? b)) (equal? (vector->list a) (vector->list b)))
        (else (eq? a b))))
(define (assoc key pairs)
  (cond ((null? pairs) #f) ((equal? key (car (car pairs))) (car pairs)) (else (assoc key (cdr pairs)))))
(define (print . items) (for-each display items) (newline))
)";

}  // namespace scheme
