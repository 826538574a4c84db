crate::random::readings! {
    /// Replies fill unset fields with their documented defaults.
    echoes_defaults,
    /// Replies show unset lists as `[]`, and some unset blocks as `{}` or `null`.
    echoes_empties,
    /// Replies leave out `restrictScaleDown: false`.
    drops_false_restrict_scale_down,
    /// An update replaces objects whole, except under `autoScale` and `scheduling`.
    replaces_objects,
    /// Replies give the instance profile's `arn` and `name`, whichever was sent.
    both_profile_forms,
    /// Sets, and the list of groups, come in a new order in every reply.
    reorders_replies,
    /// A new group is missing from reads for [`Timing::lag`](super::Timing::lag).
    lags_after_create,
    /// Reads show a group as it was for [`Timing::lag`](super::Timing::lag) after an update.
    lags_after_update,
    /// A missing group is a 404, not a 400.
    gone_is_404,
    /// Getting a missing group succeeds with no items.
    gone_is_empty,
    /// Updating a missing group, and naming a missing Ocean cluster, give other codes; its list is empty.
    other_missing_codes,
    /// Two groups of one Ocean cluster cannot share a name.
    refuses_duplicate_names,
    /// `null` leaves `securityGroupIds` as it was.
    null_keeps_security_groups,
    /// `null` leaves `name` as it was.
    null_keeps_name,
    /// A second roll is refused with a general code, not `CLUSTER_ROLL_ALREADY_IN_PROGRESS`.
    other_roll_refusal_code,
    /// A good token with the wrong account is a 403, not a 401.
    wrong_account_is_403,
    /// The rate limit counts each URL by itself, not each route.
    limits_each_url,
    /// Replies carry no `X-RateLimit` headers.
    hides_rate_limit_headers,
    /// Timestamps are rounded down to whole seconds.
    whole_second_timestamps,
    /// A list silently stops at 1,000 groups.
    caps_lists,
    /// Replies say `GP3` for `gp3`.
    upper_case_volume_types,
    /// Reads give times in whole seconds, and the reply to a write in milliseconds.
    reads_drop_milliseconds,
    /// An update that sets one key of the instance profile keeps the other.
    merges_profile_keys,
    /// Where a new key of the profile displaces the other, `null` for that one is refused.
    refuses_null_profile_key,
    /// `null` is refused for `aggressiveScaleDown` and `excludeMetal`, which Terraform only ever turns off.
    refuses_null_switches,
    /// A label, tag, taint or headroom needs each member that Terraform sends, even an empty one.
    needs_every_member,
    /// A roll of groups without nodes is refused with a general code, although the cluster has nodes.
    refuses_empty_group_roll,
    /// A list of nodes has those of the whole cluster, whatever group was named.
    ignores_node_filter,
    /// `amiAutoUpdate` also rewrites an `images` list of one item.
    auto_updates_image_lists,
    /// A roll has no `detailedStatus`, which the model leaves optional.
    rolls_lack_details,
}
