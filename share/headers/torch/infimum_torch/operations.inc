// The operations that are both a method of a tensor and a function. __PLAIN(name) takes anything that
// has a type of its own, __LISTS(name) takes lists in braces too, and __RETURNS(Type, name) gives
// something other than one tensor.

// clang-format off
__PLAIN(abs) __PLAIN(acos) __PLAIN(add) __PLAIN(addbmm) __PLAIN(addcdiv) __PLAIN(addcmul) __PLAIN(addmm)
__PLAIN(addmv) __PLAIN(all) __PLAIN(any) __PLAIN(argmax) __PLAIN(argmin) __PLAIN(argsort) __PLAIN(asin)
__PLAIN(atan) __PLAIN(atan2) __PLAIN(baddbmm) __PLAIN(bincount) __PLAIN(bitwise_and) __PLAIN(bitwise_not)
__PLAIN(bitwise_or) __PLAIN(bmm) __PLAIN(ceil) __PLAIN(clamp) __PLAIN(clamp_max) __PLAIN(clamp_min)
__PLAIN(clone) __PLAIN(copy) __PLAIN(cos) __PLAIN(cross) __PLAIN(cumprod) __PLAIN(cumsum) __PLAIN(detach)
__PLAIN(diag) __PLAIN(diagonal) __PLAIN(div) __PLAIN(dot) __PLAIN(eq) __PLAIN(erf) __PLAIN(exp)
__PLAIN(expand_as) __PLAIN(flatten) __PLAIN(floor) __PLAIN(floor_divide) __PLAIN(fmod) __PLAIN(gather)
__PLAIN(ge) __PLAIN(gt) __PLAIN(index_add) __PLAIN(index_copy) __PLAIN(index_fill) __PLAIN(index_select)
__PLAIN(inverse) __PLAIN(isfinite) __PLAIN(isinf) __PLAIN(isnan) __PLAIN(le) __PLAIN(lerp) __PLAIN(log)
__PLAIN(log1p) __PLAIN(log2) __PLAIN(log_softmax) __PLAIN(logical_and) __PLAIN(logical_not)
__PLAIN(logical_or) __PLAIN(lt) __PLAIN(masked_fill) __PLAIN(masked_scatter) __PLAIN(masked_select)
__PLAIN(matmul) __PLAIN(maximum) __PLAIN(minimum) __PLAIN(mm) __PLAIN(mul) __PLAIN(mv) __PLAIN(nan_to_num)
__PLAIN(narrow) __PLAIN(ne) __PLAIN(neg) __PLAIN(nonzero) __PLAIN(normal) __PLAIN(outer) __PLAIN(pin_memory)
__PLAIN(pow) __PLAIN(prod) __PLAIN(random) __PLAIN(reciprocal) __PLAIN(relu) __PLAIN(remainder)
__PLAIN(repeat_interleave) __PLAIN(reshape_as) __PLAIN(resize_as) __PLAIN(round) __PLAIN(rsqrt)
__PLAIN(scatter) __PLAIN(scatter_add) __PLAIN(scatter_reduce) __PLAIN(select) __PLAIN(sigmoid) __PLAIN(sign)
__PLAIN(sin) __PLAIN(slice) __PLAIN(softmax) __PLAIN(sqrt) __PLAIN(square) __PLAIN(squeeze) __PLAIN(sub)
__PLAIN(t) __PLAIN(take) __PLAIN(tan) __PLAIN(tanh) __PLAIN(toType) __PLAIN(transpose) __PLAIN(tril) __PLAIN(triu)
__PLAIN(true_divide) __PLAIN(trunc) __PLAIN(type_as) __PLAIN(unfold) __PLAIN(uniform) __PLAIN(unsqueeze)
__PLAIN(view_as) __PLAIN(where)

__LISTS(amax) __LISTS(amin) __LISTS(as_strided) __LISTS(broadcast_to) __LISTS(expand) __LISTS(flip)
__LISTS(index) __LISTS(index_put) __LISTS(logsumexp) __LISTS(mean) __LISTS(norm) __LISTS(permute)
__LISTS(repeat) __LISTS(reshape) __LISTS(resize) __LISTS(roll) __LISTS(sum) __LISTS(tile) __LISTS(to) __LISTS(var)
__LISTS(view)

__RETURNS(detail::Two, aminmax) __RETURNS(detail::Two, cummax) __RETURNS(detail::Two, cummin)
__RETURNS(detail::Two, kthvalue) __RETURNS(detail::Two, sort) __RETURNS(detail::Two, topk)
__RETURNS(detail::Many, chunk) __RETURNS(detail::Many, split) __RETURNS(detail::Many, split_with_sizes)
__RETURNS(detail::Many, unbind) __RETURNS(bool, allclose) __RETURNS(bool, equal)
__RETURNS(bool, is_same_size)
    // clang-format on

#undef __PLAIN
#undef __LISTS
#undef __RETURNS
