// The types of C++, described by the compiler. The standard containers are known by their members,
// so that none of their headers is needed. The learner's classes are given a `shark_fields`.

template <class T> const shark_type *shark_type_of(const T &);

// `name` is null for an item of a list.
template <class T> void shark_field(const char *name, const T &field) {
    shark_read_part(name, (const void *)&field, shark_type_of(field));
}

namespace shark_cpp {

// Of the overloads that fit a type, the one of the highest rank is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
typedef rank<8> best;

// Lets `get<0>(tuple)` be parsed.
template <int> void get();

template <class T> void read(const T &, rank<0>) {
    shark_put("?");
}

template <int Count, int Index = 0> struct members {
    template <class T> static void read(const T &tuple) {
        shark_field(0, get<Index>(tuple));
        members<Count, Index + 1>::read(tuple);
    }
};

template <int Count> struct members<Count, Count> {
    template <class T> static void read(const T &) {}
};

template <template <class...> class Tuple, class First, class... Rest>
auto read(const Tuple<First, Rest...> &tuple, rank<1>) -> decltype((void)get<0>(tuple)) {
    shark_put("[");
    members<1 + sizeof...(Rest)>::read(tuple);
    shark_put("]");
}

// A variant looks like a tuple, but holds only one of its members.
template <class T> auto read(const T &variant, rank<2>) -> decltype((void)variant.index()) {
    shark_put("?");
}

template <class T> auto read(const T &pair, rank<3>) -> decltype((void)pair.first, (void)pair.second) {
    shark_open_fields();
    shark_field("first", pair.first);
    shark_field("second", pair.second);
    shark_put("}");
}

template <class T> auto read(const T &bits, rank<3>) -> decltype((void)bits.to_ulong()) {
    shark_put("[");
    for (size_t i = 0; i < bits.size() && shark_has_room(i); i++) shark_put(bits[i] ? "1," : "0,");
    shark_put("]");
}

template <class T, class Item = typename T::value_type> auto read(const T &items, rank<4>) -> decltype((void)items.begin()) {
    size_t count = 0;
    shark_put("[");
    for (auto next = items.begin(), end = items.end(); next != end && shark_has_room(count++); ++next) {
        shark_field<Item>(0, *next);
    }
    shark_put("]");
}

template <class T, class = typename T::mapped_type> void read(const T &map, rank<5>) {
    size_t count = 0;
    shark_put("{");
    for (auto next = map.begin(), end = map.end(); next != end && shark_has_room(count++); ++next) {
        shark_read(&next->first, shark_type_of(next->first));
        shark_field("", next->second);
    }
    shark_put("}");
}

// A queue or a stack keeps its container in the protected member `c`.
template <class T, class = typename T::container_type, class = typename T::size_type> void read(const T &adaptor, rank<5>) {
    struct open : T {
        static const typename T::container_type &container(const T &of) { return of.*&open::c; }
    };
    read(open::container(adaptor), rank<4>());
}

template <class T, class = typename T::traits_type> auto read(const T &text, rank<6>) -> decltype((void)text.c_str()) {
    shark_put("\"");
    for (size_t i = 0; i < text.size() && shark_has_room(i); i++) {
        char letter[] = {text[i] >= '0' && text[i] <= 'z' && text[i] != '\\' ? (char)text[i] : '?', 0};
        shark_put(letter);
    }
    shark_put("\"");
}

// A smart pointer knows that its object is there.
template <class T, class = typename T::element_type>
auto read(const T &owner, rank<6>) -> decltype((void)*owner, (void)owner.get()) {
    shark_text.mark = '>';
    if (owner) shark_read(owner.get(), shark_type_of(*owner));
    else shark_put("?");
}

template <class T> auto read(const T &own, rank<7>) -> decltype(own.shark_fields()) {
    shark_open_fields();
    own.shark_fields();
    shark_put("}");
}

template <class T> void inherited(const T &, rank<0>) {}

template <class T> auto inherited(const T &own, rank<1>) -> decltype(own.shark_fields()) {
    own.shark_fields();
}

template <class T> void read_class(const void *address) {
    read(*(const T *)address, best());
}

template <class T> const shark_type *describe(const T *, rank<0>) {
    return shark_type_is(SHARK_OPAQUE, 0, 0);
}

template <class T, class = char[__is_class(T) && sizeof(T) ? 1 : -1]> const shark_type *describe(const T *, rank<1>) {
    static const shark_type type = {SHARK_CLASS, sizeof(T), 0, 0, 0, read_class<T>};
    return &type;
}

template <class T, class = char[__is_class(T) ? -1 : 1]>
auto describe(const T *value, rank<2>) -> decltype((void)(*value % 2), (const shark_type *)0) {
    return shark_type_is(T(-1) < T(0) ? SHARK_SIGNED : SHARK_UNSIGNED, sizeof(T), 0);
}

template <class T, class = char[__is_enum(T) ? 1 : -1]> const shark_type *describe(const T *, rank<3>) {
    return shark_type_is(sizeof(T) == 1 ? SHARK_UNSIGNED : SHARK_SIGNED, sizeof(T), 0);
}

template <class T> struct type {
    static const shark_type *make() { return describe((const T *)0, best()); }
};

template <class T> struct type<const T> : type<T> {};

template <class T> struct type<T *> {
    static const shark_type *make() { return shark_type_is(SHARK_POINTER, sizeof(T *), type<T>::make()); }
};

template <class Result, class... Arguments> struct type<Result(Arguments...)> : type<void> {};

template <class T, size_t N> struct type<T[N]> {
    static const shark_type *make() { return shark_type_is(SHARK_ARRAY, sizeof(T[N]), type<T>::make()); }
};

template <class T, size_t N> struct type<const T[N]> : type<T[N]> {};

} // namespace shark_cpp

template <class T> const shark_type *shark_type_of(const T &) {
    static const shark_type *const type = shark_cpp::type<T>::make();
    return type;
}

template <class Base> void shark_base(const Base &base) {
    shark_cpp::inherited(base, shark_cpp::best());
}

// Whether it was left with no value by a declaration or a `new` that gave it none.
template <class T> bool shark_is_blank(const T &) {
    return __is_trivially_constructible(T);
}

template <class T> T *shark_made(T *made, size_t count, bool has_no_initialiser) {
    bool is_blank = has_no_initialiser && __is_trivially_constructible(T);
    shark_allocated((void *)made, count * sizeof(T), is_blank);
    return made;
}

template <class T> T *shark_deleted(T *pointer) {
    shark_freed(pointer);
    return pointer;
}
