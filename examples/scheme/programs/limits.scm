; A full stack and a full heap are errors like any other. Run it with a small heap: -Xmx16m.

(define (attempt name thunk)
  (print name ": " (try thunk (lambda (message) "caught"))))

(define (depth n) (+ 1 (depth (+ n 1))))
(define (hoard items) (hoard (cons (make-vector 100000 0) items)))

(attempt "endless recursion" (lambda () (depth 0)))
(attempt "endless allocation" (lambda () (hoard '())))
(attempt "and afterwards" (lambda () (apply + (iota 100))))
