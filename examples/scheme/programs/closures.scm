; Closures, tail calls and strings.

(define (make-counter)
  (let ((count 0))
    (lambda () (set! count (+ count 1)) count)))

(define a (make-counter))
(define b (make-counter))
(a) (a) (b)
(print "counters: " (a) " " (b))

(define (compose . functions)
  (lambda (x) (fold (lambda (f value) (f value)) x (reverse functions))))
(print "composed: " ((compose number->string (lambda (n) (* n n)) abs) -12))

(letrec ((even? (lambda (n) (or (zero? n) (odd? (- n 1)))))
         (odd? (lambda (n) (and (> n 0) (even? (- n 1))))))
  (print "101 is even: " (even? 101)))

(define (string-reverse text)
  (let loop ((i 0) (result ""))
    (if (= i (string-length text))
        result
        (loop (+ i 1) (string-append (substring text i (+ i 1)) result)))))
(write (list (string-reverse "stressed") 'symbol #(1 (2 . 3)) #t))
(newline)
