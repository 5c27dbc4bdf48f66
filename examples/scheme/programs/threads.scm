; Four threads push onto one lock-free stack.

(define stack (vector '()))

(define (push! item)
  (let ((old (vector-ref stack 0)))
    (unless (vector-cas! stack 0 old (cons item old))
      (push! item))))

(define (worker id)
  (spawn (lambda ()
           (for-each (lambda (i) (push! (+ (* id 25) i))) (iota 25))
           (string-append "worker " (number->string id)))))

(write (map join (map worker (iota 4))))
(newline)
(print (length (vector-ref stack 0)) " items add up to " (apply + (vector-ref stack 0)))
(print (try (lambda () (join (spawn (lambda () (car 5))))) (lambda (message) message)))
