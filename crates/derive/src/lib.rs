//! `#[derive(Animatable)]`. Use it through the `derive` feature of `gasket-motion-engine`.

use proc_macro_crate::{FoundCrate, crate_name};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Error, Fields, LitStr, Member, Path, Result, parse_quote};

/// Animates a struct by animating each of its fields.
///
/// The struct must be `Clone`, and every field `Animatable`. Wrap a field that can only switch,
/// such as an enum or a string, in `Stepped`.
///
/// The engine is found in your `Cargo.toml`, even under another name. If it
/// reaches you some other way, name it with `#[animatable(crate = "path::to::engine")]`.
#[proc_macro_derive(Animatable, attributes(animatable))]
pub fn derive_animatable(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let expansion = syn::parse(input).and_then(|input| expand(&input));
    expansion.unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let fields = fields_of(input)?;
    let engine = named_engine(input)?.unwrap_or_else(engine_in_manifest);
    let animatable = quote!(#engine::Animatable);

    let mut generics = input.generics.clone();
    if !generics.params.is_empty() {
        let bounds = &mut generics.make_where_clause().predicates;
        bounds.push(parse_quote!(Self: ::core::clone::Clone + 'static));
        for field in fields {
            let kind = &field.ty;
            bounds.push(parse_quote!(#kind: #animatable));
        }
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();

    // Every use carries the span of the field's type, so an unfit one is reported once, there.
    let each = |statement: &dyn Fn(TokenStream, &Member) -> TokenStream| -> TokenStream {
        let statements = fields.iter().zip(fields.members()).map(|(field, member)| {
            let kind = &field.ty;
            statement(
                quote_spanned!(kind.span()=> <#kind as #animatable>),
                &member,
            )
        });
        statements.collect()
    };
    let identities = each(&|kind, field| quote!(#kind::set_identity(&mut self.#field);));
    let sums = each(&|kind, field| quote!(#kind::add(&mut self.#field, &__next.#field);));
    let inverses = each(&|kind, field| quote!(#kind::invert(&mut self.#field);));
    let products = each(&|kind, field| quote!(#kind::multiply(&mut self.#field, __times);));
    let mixes = each(
        &|kind, field| quote!(#kind::interpolate(&mut self.#field, &__target.#field, __amount);),
    );
    let blends = each(
        &|kind, field| quote!(#kind::blend(&mut self.#field, __step.map(|__value| &__value.#field));),
    );
    let sizes = each(&|kind, field| quote!(+ #kind::size(&self.#field)));
    let checks = each(&|kind, field| quote!(#kind::validate(&self.#field)?;));
    let visits = each(&|kind, field| {
        let name = match field {
            Member::Named(name) => name.to_string().replace("r#", ""),
            Member::Unnamed(index) => index.index.to_string(),
        };
        quote!(#kind::visit_as_field(&mut self.#field, #name, __visitor);)
    });

    let name = &input.ident;
    Ok(quote! {
        #[automatically_derived]
        impl #parameters #animatable for #name #arguments #bounds {
            fn set_identity(&mut self) { #identities }

            #[inline]
            fn add(&mut self, __next: &Self) { #sums }

            fn invert(&mut self) { #inverses }

            fn multiply(&mut self, __times: ::core::primitive::i64) { #products }

            #[inline]
            fn interpolate(&mut self, __target: &Self, __amount: ::core::primitive::f64) { #mixes }

            #[inline]
            fn blend(&mut self, __step: #engine::BlendStep<&Self>) { #blends }

            fn size(&self) -> ::core::primitive::usize {
                0 #sizes
            }

            fn validate(&self) -> ::core::result::Result<(), #engine::MotionError> {
                #checks
                ::core::result::Result::Ok(())
            }

            fn visit_fields(
                &mut self,
                __visitor: &mut impl #engine::FieldVisitor,
            ) -> ::core::primitive::bool {
                #visits
                true
            }
        }
    })
}

/// The fields of a struct that can be animated.
fn fields_of(input: &DeriveInput) -> Result<&Fields> {
    let name = &input.ident;
    let Data::Struct(data) = &input.data else {
        let message = format!(
            "only a struct can derive `Animatable`, as nothing lies between two variants; \
             animate `Stepped<{name}>`, which switches from one to the next"
        );
        return Err(Error::new(name.span(), message));
    };
    if let Some(lifetime) = input.generics.lifetimes().next() {
        let message = "an animated value cannot borrow, since clips keep copies of it";
        return Err(Error::new_spanned(lifetime, message));
    }
    let mut attributes = data.fields.iter().flat_map(|field| &field.attrs);
    if let Some(attribute) = attributes.find(|attribute| attribute.path().is_ident("animatable")) {
        let message = "fields take no options; wrap one that can only switch in `Stepped`";
        return Err(Error::new_spanned(attribute, message));
    }
    Ok(&data.fields)
}

/// The path in `#[animatable(crate = "…")]`.
fn named_engine(input: &DeriveInput) -> Result<Option<Path>> {
    let mut engine = None;
    for attribute in &input.attrs {
        if attribute.path().is_ident("animatable") {
            attribute.parse_nested_meta(|option| {
                if !option.path.is_ident("crate") {
                    return Err(option.error("the only option is `crate = \"path::to::engine\"`"));
                }
                engine = Some(option.value()?.parse::<LitStr>()?.parse()?);
                Ok(())
            })?;
        }
    }
    Ok(engine)
}

fn engine_in_manifest() -> Path {
    let engine = match crate_name("gasket-motion-engine") {
        Ok(FoundCrate::Name(name)) => format_ident!("{name}"),
        Ok(FoundCrate::Itself) | Err(_) => format_ident!("gasket_motion_engine"),
    };
    parse_quote!(::#engine)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_derived_is_refused_with_advice() {
        for (source, advice) in [
            ("enum Face { Up, Down }", "animate `Stepped<Face>`"),
            ("union Bits { a: f32 }", "only a struct"),
            ("struct View<'a> { x: &'a f32 }", "cannot borrow"),
            (
                "struct A { #[animatable(skip)] x: f32 }",
                "fields take no options",
            ),
            ("#[animatable(skip)] struct A(f32);", "the only option is"),
        ] {
            let error = expand(&syn::parse_str(source).unwrap()).unwrap_err();
            assert!(error.to_string().contains(advice), "{source}: {error}");
        }
    }

    #[test]
    fn the_engine_can_be_named() {
        let input = parse_quote!(
            #[animatable(crate = "game::motion")]
            struct Glow(f32);
        );
        let code = expand(&input).unwrap().to_string();
        assert!(code.contains("impl game :: motion :: Animatable for Glow"));
    }
}
