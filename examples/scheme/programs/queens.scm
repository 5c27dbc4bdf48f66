; Places queens so that none attacks another.

(define (safe? column placed)
  (let loop ((rest placed) (distance 1))
    (or (null? rest)
        (and (not (= (car rest) column))
             (not (= (abs (- (car rest) column)) distance))
             (loop (cdr rest) (+ distance 1))))))

(define (queens size)
  (define columns (iota size))
  (define (extend placed solutions)
    (if (= (length placed) size)
        (cons placed solutions)
        (fold (lambda (column found)
                (if (safe? column placed) (extend (cons column placed) found) found))
              solutions
              columns)))
  (extend '() '()))

(define solutions (queens 5))
(print (length solutions) " solutions, such as " (car solutions))
