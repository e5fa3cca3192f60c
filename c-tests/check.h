/* Checks for the C and C++ tests. A failed check prints what it saw and the test goes on;
 * `main` ends with `return check_summary();`. */
#ifndef CHECK_H
#define CHECK_H

#include <seeded_maze.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A string literal as the pointer and the length that the library takes. */
#define STR(literal) (literal), (sizeof(literal) - 1)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define CHECK(condition) check_true(!!(condition), CHECK_SITE(condition))

/* Ends the test when it fails, for a condition that the following lines rely on. */
#define REQUIRE(condition) (CHECK(condition) ? (void)0 : exit(EXIT_FAILURE))

/* Compares two integers of any type. */
#define CHECK_EQ(actual, expected) \
    check_equal((long long)(actual), (long long)(expected), CHECK_SITE(actual))

#define CHECK_NEAR(actual, expected, tolerance) \
    check_near((actual), (expected), (tolerance), CHECK_SITE(actual))

/* Compares bytes that have no terminator with a string. */
#define CHECK_TEXT(bytes, length, expected) \
    check_text((const char *)(bytes), (length), (expected), CHECK_SITE(bytes))

/* For a call that was passed `&error`. Ends the test unless the call succeeds. */
#define CHECK_OK(call) \
    (check_status((call), &error, SMZ_OK, "", CHECK_SITE(call)) ? (void)0 : exit(EXIT_FAILURE))

/* For a call that was passed `&error`. It must return `status`, with `fragment` in its message. */
#define CHECK_FAILS(call, status, fragment) \
    check_status((call), &error, (status), (fragment), CHECK_SITE(call))

#define CHECK_SITE(expression) #expression, __FILE__, __LINE__

/* The error that a test passes to its calls. Threads bring their own. */
static SmzError error;
static int checks_made;
static int checks_failed;

static inline int check_true(int passed, const char *expression, const char *file, int line) {
    checks_made++;
    if (!passed) {
        checks_failed++;
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, expression);
    }
    return passed;
}

static inline void check_equal(long long actual, long long expected, const char *expression,
                               const char *file, int line) {
    if (!check_true(actual == expected, expression, file, line)) {
        fprintf(stderr, "  is %lld, not %lld\n", actual, expected);
    }
}

static inline void check_near(double actual, double expected, double tolerance,
                              const char *expression, const char *file, int line) {
    int passed = actual >= expected - tolerance && actual <= expected + tolerance;
    if (!check_true(passed, expression, file, line)) {
        fprintf(stderr, "  is %.9g, not within %g of %.9g\n", actual, tolerance, expected);
    }
}

static inline void check_text(const char *bytes, size_t length, const char *expected,
                              const char *expression, const char *file, int line) {
    int passed = length == strlen(expected) && (length == 0 || !memcmp(bytes, expected, length));
    if (!check_true(passed, expression, file, line)) {
        fprintf(stderr, "  is \"%.*s\", not \"%s\"\n", (int)length, bytes, expected);
    }
}

static inline int check_status(int32_t status, const SmzError *reported, int32_t expected,
                               const char *fragment, const char *expression, const char *file,
                               int line) {
    int described = status == SMZ_OK ||
                    (reported->status == status && strstr(reported->message, fragment) != NULL);
    int passed = check_true(status == expected && described, expression, file, line);
    if (!passed) {
        fprintf(stderr, "  gave %d \"%s\", not %d with \"%s\"\n", (int)status, reported->message,
                (int)expected, fragment);
    }
    return passed;
}

#ifdef SEEDED_MAZE_HPP
/* The value of a call that must succeed. */
template <class T> T must(smz::Result<T> result) {
    CHECK_TEXT(result.message(), strlen(result.message()), "");
    REQUIRE(result.ok());
    return *std::move(result);
}
#endif

/* The test's exit code. A test that checked nothing fails. */
static inline int check_summary(void) {
    (void)error;
    printf("%d checks, %d failed\n", checks_made, checks_failed);
    return checks_made > 0 && checks_failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
